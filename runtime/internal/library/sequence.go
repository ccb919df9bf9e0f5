package library

// sequence is a list of numbers in a circular buffer whose free space follows the last edit.
// Reading takes constant time, and an edit takes time for its distance from the last one. The
// two ends count as neighbours, so a queue, a stack and a filtering pass are all linear.
type sequence struct {
	buffer []int32 // its length is a power of two
	length int
	gap    int // the position that the free space lies before
	first  int // where the buffer holds that position
}

func (s *sequence) slot(position int) *int32 {
	if position -= s.gap; position < 0 {
		position += s.length
	}
	return &s.buffer[(s.first+position)&(len(s.buffer)-1)]
}

func (s *sequence) at(position int) int32 { return *s.slot(position) }

// moveGap takes the shorter way round.
func (s *sequence) moveGap(position int) {
	forward, size, mask := position-s.gap, len(s.buffer), len(s.buffer)-1
	if s.gap = position; forward < 0 {
		forward += s.length
	}
	if backward := s.length - forward; backward < forward {
		for backward > 0 {
			from, to := (s.first+s.length-1)&mask+1, (s.first-1)&mask+1
			n := min(backward, from, to)
			copy(s.buffer[to-n:to], s.buffer[from-n:from])
			s.first, backward = to-n, backward-n
		}
		return
	}
	for forward > 0 {
		to := (s.first + s.length) & mask
		n := min(forward, size-s.first, size-to)
		copy(s.buffer[to:to+n], s.buffer[s.first:s.first+n])
		s.first, forward = (s.first+n)&mask, forward-n
	}
}

func (s *sequence) insert(position int, n int32) {
	if s.length == len(s.buffer) {
		*s = *s.clone(2 * s.length)
	}
	if position != s.gap {
		s.moveGap(position)
	}
	s.buffer[(s.first+s.length)&(len(s.buffer)-1)] = n
	s.length++
	s.gap++
}

func (s *sequence) remove(position int) {
	s.moveGap(position)
	s.first = (s.first + 1) & (len(s.buffer) - 1)
	s.length--
}

// clone returns the same list in a buffer of its own.
func (s *sequence) clone(size int) *sequence {
	buffer := make([]int32, size)
	copy(buffer[copy(buffer, s.buffer[s.first:]):], s.buffer[:s.first])
	return &sequence{buffer: buffer, length: s.length, gap: s.gap}
}

func (s *sequence) footprint() int { return 4 * len(s.buffer) }
