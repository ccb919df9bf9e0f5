package files

import (
	"io"
	"io/fs"
	"os"

	"github.com/vbal/vbal/sdk/value"
)

const pageSize = 16 << 10

// content is the bytes of an open file, seen through one cached page.
type content struct {
	file     *os.File
	info     fs.FileInfo // at opening
	writable bool
	size     int64
	growth   *int64 // the System's
	channels []*Channel
	locks    []lock // in order, and disjoint

	page           []byte // zero past the end of the file
	start          int64  // of page in the file
	loaded         bool
	dirty, dirtyTo int // the part of page that the file lacks
}

// load makes the page hold the byte at an offset, and returns its index there.
func (c *content) load(offset int64) (int, *value.Error) {
	start := offset &^ (pageSize - 1)
	if !c.loaded || start != c.start {
		if err := c.flush(); err != nil {
			return 0, err
		}
		if c.page == nil {
			c.page = make([]byte, pageSize)
		}
		c.loaded = false
		n, err := c.file.ReadAt(c.page, start)
		if err != nil && err != io.EOF {
			return 0, translate(err)
		}
		clear(c.page[n:])
		c.start, c.loaded = start, true
	}
	return int(offset - start), nil
}

func (c *content) flush() *value.Error {
	from, to := c.dirty, c.dirtyTo
	if from == to {
		return nil
	}
	c.dirty, c.dirtyTo = 0, 0
	_, err := c.file.WriteAt(c.page[from:to], c.start+int64(from))
	return translate(err)
}

// window returns some of the bytes from an offset on: none only at the end of the file.
func (c *content) window(offset int64) ([]byte, *value.Error) {
	if offset >= c.size {
		return nil, nil
	}
	at, err := c.load(offset)
	if err != nil {
		return nil, err
	}
	return c.page[at:min(pageSize, c.size-c.start)], nil
}

// read fills bytes from an offset, with zeros past the end of the file.
func (c *content) read(bytes []byte, offset int64) *value.Error {
	for len(bytes) > 0 {
		window, err := c.window(offset)
		if len(window) == 0 {
			clear(bytes)
			return err
		}
		n := copy(bytes, window)
		bytes, offset = bytes[n:], offset+int64(n)
	}
	return nil
}

func (c *content) write(bytes []byte, offset int64) *value.Error {
	if len(bytes) == 0 {
		return nil
	}
	if err := c.allow(offset + int64(len(bytes))); err != nil {
		return err
	}
	for len(bytes) > 0 {
		at, err := c.load(offset)
		if err != nil {
			return err
		}
		n := copy(c.page[at:], bytes)
		if c.dirty == c.dirtyTo {
			c.dirty = at
		}
		c.dirty, c.dirtyTo = min(c.dirty, at), max(c.dirtyTo, at+n)
		bytes, offset = bytes[n:], offset+int64(n)
		c.size = max(c.size, offset)
	}
	return nil
}

// allow books the file's growth to a size, if the limits leave room for it.
func (c *content) allow(size int64) *value.Error {
	if more := size - c.size; more > 0 {
		if size > maxFileSize || *c.growth+more > maxGrowth {
			return errDiskFull
		}
		*c.growth += more
	}
	return nil
}
