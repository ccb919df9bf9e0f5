package library

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vbal/vbal/sdk/value"
)

// interactionMembers is §6.1.2.8. Nothing in it starts or controls another program.
func interactionMembers() members {
	return members{
		"AppActivate":    refused(value.InvalidProcedureCall),
		"Beep":           constant(value.Void()),
		"CallByName":     {Intrinsic: CallByName},
		"Choose":         {Func: choose, TakesObjects: true},
		"Command":        constant(value.NewText("")),
		"CreateObject":   {Func: createObject},
		"DeleteSetting":  {Func: deleteSetting},
		"DoEvents":       constant(integer(0)),
		"Environ":        {Func: environ},
		"GetAllSettings": {Func: getAllSettings},
		"GetObject":      {Func: getObject},
		"GetSetting":     {Func: getSetting},
		"IIf":            {Func: iif, TakesObjects: true},
		"InputBox":       {Func: inputBox},
		"MacScript":      refused(value.InvalidProcedureCall),
		"MsgBox":         {Func: msgBox},
		"Partition":      {Func: partition},
		"SaveSetting":    {Func: saveSetting, Keeps: true},
		"SendKeys":       refused(permissionDenied),
		"Shell":          refused(permissionDenied),
		"Switch":         {Func: switchOf, TakesObjects: true},
	}.withTwins("Command", "Environ")
}

func choose(_ *Site, args []value.Value) (value.Value, *value.Error) {
	if index := math.RoundToEven(args[0].Float()); 1 <= index && index < float64(len(args)) {
		return value.Copy(args[int(index)])
	}
	return value.Null(), nil
}

func (s *Session) condition(v value.Value) (bool, *value.Error) {
	v, err := s.simple(v)
	if err != nil || isNull(v) {
		return false, err
	}
	return value.ToBoolean(v)
}

func iif(site *Site, args []value.Value) (value.Value, *value.Error) {
	yes, no := args[1], args[2]
	switch holds, err := site.condition(args[0]); {
	case err != nil:
		return value.Value{}, err
	case holds:
		return value.Copy(yes)
	}
	return value.Copy(no)
}

func switchOf(site *Site, args []value.Value) (value.Value, *value.Error) {
	if len(args)%2 != 0 {
		return invalid()
	}
	for ; len(args) > 0; args = args[2:] {
		if holds, err := site.condition(args[0]); err != nil {
			return value.Value{}, err
		} else if holds {
			return value.Copy(args[1])
		}
	}
	return value.Null(), nil
}

func createObject(site *Site, args []value.Value) (value.Value, *value.Error) {
	if strings.EqualFold(args[0].Str().String(), "Scripting.Dictionary") && args[1].Str().Len() == 0 {
		return site.New(classes()["Dictionary"])
	}
	return fail(cannotCreateObject)
}

// getObject makes a new instance when given an empty path. There is no running one to find.
func getObject(site *Site, args []value.Value) (value.Value, *value.Error) {
	const fileOrClassNotFound = 432
	switch path := args[0]; {
	case path.Kind() != value.KindString:
		return fail(cannotCreateObject)
	case path.Str().Len() > 0:
		return fail(fileOrClassNotFound)
	}
	return createObject(site, []value.Value{args[1], args[0]})
}

// environ finds a variable by its name, or by its place in the order of names (§6.1.2.8.1.6).
func environ(site *Site, args []value.Value) (value.Value, *value.Error) {
	variables := site.Host.Environ()
	if args[0].Kind() == value.KindString {
		wanted := args[0].Str().String()
		if wanted == "" && site.environChecksKey() {
			return invalid()
		}
		if strings.HasPrefix(wanted, "%") && strings.HasSuffix(wanted, "%") {
			wanted = strings.Trim(wanted, "%")
		}
		for _, variable := range variables {
			// Windows lists the directory of each drive under a name that starts with "=".
			if name, text, _ := strings.Cut(variable, "="); name != "" && strings.EqualFold(name, wanted) {
				return newText(text)
			}
		}
		return value.NewText(""), nil
	}
	n, err := value.ToLong(args[0])
	switch {
	case err != nil:
		return value.Value{}, err
	case site.environChecksKey() && n != int32(int16(n)):
		return fail(value.Overflow)
	case site.environChecksKey() && (n < 1 || n > math.MaxUint8):
		return invalid()
	case 1 <= n && int(n) <= len(variables):
		return newText(slices.Sorted(slices.Values(variables))[n-1])
	}
	return value.NewText(""), nil
}

func msgBox(site *Site, args []value.Value) (value.Value, *value.Error) {
	var r reader
	prompt, title := r.text(args[0], ""), r.text(args[2], "")
	if r.err != nil {
		return value.Value{}, r.err
	}
	button, err := site.Host.MsgBox(prompt, title, int32(args[1].Int()))
	return value.NewLong(button), err
}

func inputBox(site *Site, args []value.Value) (value.Value, *value.Error) {
	var r reader
	prompt, title, suggestion := r.text(args[0], ""), r.text(args[1], ""), r.text(args[2], "")
	if r.err != nil {
		return value.Value{}, r.err
	}
	answer, err := site.Host.InputBox(prompt, title, suggestion)
	if err != nil {
		return value.Value{}, err
	}
	return newText(answer)
}

func partition(_ *Site, args []value.Value) (value.Value, *value.Error) {
	if slices.ContainsFunc(args, isNull) {
		return value.Null(), nil
	}
	var r reader
	number, start, stop, interval := r.long(args[0], 0), r.long(args[1], 0), r.long(args[2], 0), r.long(args[3], 0)
	var lower, upper string
	switch {
	case r.err != nil:
		return value.Value{}, r.err
	case start < 0 || stop <= start || interval < 1:
		return invalid()
	case number < start:
		upper = strconv.Itoa(start - 1)
	case number > stop:
		lower = strconv.Itoa(stop + 1)
	default:
		first := number - (number-start)%interval
		lower, upper = strconv.Itoa(first), strconv.Itoa(min(first+interval-1, stop))
	}
	width := max(len(strconv.Itoa(stop+1)), len(strconv.Itoa(start-1)))
	return value.NewText(fmt.Sprintf("%*s:%*s", width, lower, width, upper)), nil
}
