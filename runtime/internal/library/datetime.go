package library

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/vbal/vbal/sdk/value"
)

// dateTimeMembers is §6.1.2.4. Setting the date or time moves the run's own clock.
func dateTimeMembers() members {
	return members{
		"DateAdd":    passingNull(dateAdd, 2),
		"DateDiff":   passingNull(dateDiff, 1, 2),
		"DatePart":   passingNull(datePart, 1),
		"DateSerial": {Func: dateSerial},
		"DateValue":  fromText(wholeDays),
		"Day":        partOf(byDay),
		"Hour":       partOf(byHour),
		"Minute":     partOf(byMinute),
		"Month":      partOf(byMonth),
		"Second":     partOf(bySecond),
		"TimeSerial": {Func: timeSerial},
		"TimeValue":  fromText(timeOfDay),
		"Weekday":    partOf(byWeekday),
		"Year":       partOf(byYear),

		"Calendar.Get": {Func: getCalendar},
		"Calendar.Let": {Func: letCalendar},
		"Date.Get":     clock(wholeDays),
		"Date.Let":     {Func: letDate},
		"Date$.Get":    {Func: dateText},
		"Date$.Let":    {Func: letDate},
		"Now.Get":      clock(func(t time.Time) time.Time { return t }),
		"Time.Get":     clock(timeOfDay),
		"Time.Let":     {Func: letTime},
		"Time$.Get": {Func: func(site *Site, _ []value.Value) (value.Value, *value.Error) {
			return value.NewText(site.now().Format(time.TimeOnly)), nil
		}},
		"Time$.Let": {Func: letTime},
		"Timer.Get": {Func: func(site *Site, _ []value.Value) (value.Value, *value.Error) {
			return value.NewSingle(site.timer()), nil
		}},
	}
}

// dayZero is 30 December 1899, the day of a Date that has only a time.
const dayZero = -25569

// now returns what the run's clock shows, as a time in UTC.
func (s *Session) now() time.Time {
	t := s.Host.Now()
	_, zone := t.Zone()
	return time.Unix(t.Unix()+int64(zone)+s.clockOffset, int64(t.Nanosecond())).UTC()
}

func (s *Session) timer() float32 {
	t := s.now()
	return float32(t.Sub(wholeDays(t)).Seconds())
}

func wholeDays(t time.Time) time.Time { return midnight(dayOf(t)) }

func timeOfDay(t time.Time) time.Time { return midnight(dayZero).Add(t.Sub(wholeDays(t))) }

func dateValue(t time.Time) (value.Value, *value.Error) {
	if date, ok := value.DateOf(t); ok {
		return value.NewDate(date), nil
	}
	return invalid()
}

// time Let-coerces v to a Date of the current calendar.
func (r *reader) time(site *Site, v value.Value) time.Time {
	date, err := value.ToDate(v, site.now)
	r.note(err)
	t := value.TimeOf(date)
	r.require(site.calendar.covers(t))
	return t
}

// date is time for the Variant that a function of the DateTime module takes.
func (r *reader) date(site *Site, v value.Value) time.Time {
	var own reader
	t := own.time(site, v)
	r.note(site.variantDateError(own.err))
	return t
}

// variantDateError returns the error for a Variant that could not be Let-coerced to a Date.
func (s *Session) variantDateError(err *value.Error) *value.Error {
	if err != nil && err.Number == value.Overflow && s.farDateMismatches() {
		return value.Raise(value.TypeMismatch)
	}
	return err
}

// passingNull answers Null for a Null date in any of the given places, where the profile does.
func passingNull(f Func, places ...int) Member {
	return Member{Func: func(site *Site, args []value.Value) (value.Value, *value.Error) {
		for _, i := range places {
			if isNull(args[i]) && site.nullDatePasses() {
				return value.Null(), nil
			}
		}
		return f(site, args)
	}}
}

func (r *reader) interval(v value.Value) interval {
	name := v.Str().String()
	for unit := range intervals {
		if strings.EqualFold(name, intervals[unit].name) {
			return interval(unit)
		}
	}
	r.require(false)
	return 0
}

func (r *reader) weeks(args []value.Value) weeks {
	w, ok := weeksOf(args)
	r.require(ok)
	return w
}

func clock(part func(time.Time) time.Time) Member {
	return Member{Func: func(site *Site, _ []value.Value) (value.Value, *value.Error) {
		return dateValue(part(site.now()))
	}}
}

func fromText(part func(time.Time) time.Time) Member {
	return Member{Func: func(site *Site, args []value.Value) (value.Value, *value.Error) {
		v := args[0]
		date, err := value.ToDate(v, site.now)
		switch {
		case err != nil:
			return value.Value{}, err
		case v.Kind() == value.KindEmpty, v.Kind() == value.KindBoolean: // as a String, neither is a date or a number
			return fail(value.TypeMismatch)
		case site.dateTextIsNoNumber() && !spellsDate(v):
			return fail(value.TypeMismatch)
		}
		return dateValue(part(value.TimeOf(date)))
	}}
}

// spellsDate reports whether v is a Date, or text in the form of one.
func spellsDate(v value.Value) bool {
	if v.Kind() != value.KindString {
		return v.Kind() == value.KindDate
	}
	_, ok := value.ParseDate(v.Str().String())
	return ok
}

func partOf(unit interval) Member {
	return Member{Func: orNull(func(site *Site, args []value.Value) (value.Value, *value.Error) {
		var r reader
		var w weeks
		t := r.date(site, args[0])
		if unit == byWeekday {
			w = r.weeks(args[1:])
		}
		return integer(site.calendar.part(t, unit, w)), r.err
	})}
}

func datePart(site *Site, args []value.Value) (value.Value, *value.Error) {
	var r reader
	t, unit, w := r.date(site, args[1]), r.interval(args[0]), r.weeks(args[2:])
	return integer(site.calendar.part(t, unit, w)), r.err
}

func dateAdd(site *Site, args []value.Value) (value.Value, *value.Error) {
	var r reader
	t, unit := r.date(site, args[2]), intervals[r.interval(args[0])]
	count := math.RoundToEven(args[1].Float())
	if site.dateAddTruncates() {
		count = math.Trunc(args[1].Float())
	}
	const months, seconds = 1 << 20, 1 << 40 // more than the range of dates
	r.require(math.Abs(count)*float64(unit.months) < months && math.Abs(count)*float64(unit.seconds) < seconds)
	if r.err != nil {
		return value.Value{}, r.err
	}
	added := int(count) * unit.seconds
	if c := site.calendar; unit.months > 0 {
		year, month, day := c.date(t)
		month += int(count) * unit.months
		added = (min(c.day(year, month, day), c.day(year, month+1, 0)) - dayOf(t)) * secondsPerDay
	}
	return dateValue(time.Unix(t.Unix()+int64(added), 0).UTC())
}

// dateDiff counts the boundaries of an interval between two dates.
func dateDiff(site *Site, args []value.Value) (value.Value, *value.Error) {
	var r reader
	if site.firstWeekUnchecked() {
		args = args[:4]
	}
	from, to, unit, w := r.date(site, args[1]), r.date(site, args[2]), r.interval(args[0]), r.weeks(args[3:])
	if r.err != nil {
		return value.Value{}, r.err
	}
	if unit == bySecond && site.linearTimeSerial() {
		from, to = backFromZero(args[1], from), backFromZero(args[2], to)
	}
	ordinal := func(t time.Time) int {
		if months := intervals[unit].months; months > 0 {
			year, month, _ := site.calendar.date(t)
			return (year*12 + month - 1) / months
		} else if unit == byWeek {
			return w.start(dayOf(t))
		}
		return floorDiv(int(t.Unix()), intervals[unit].seconds)
	}
	n := ordinal(to) - ordinal(from)
	if unit == byWeek || unit == byWeekday {
		n /= 7
	}
	return value.Coerce(value.NewLongLong(int64(n)), value.TypeLong)
}

// backFromZero counts a Date between -1 and 0 backwards from day zero. Office adds half a second
// and truncates, which rounds only a positive count: the second before midnight comes out as 0.
func backFromZero(v value.Value, t time.Time) time.Time {
	if v.Kind() != value.KindDate || v.Float() <= -1 || v.Float() >= 0 {
		return t
	}
	return midnight(dayZero).Add(time.Duration(float64(v.Float()*secondsPerDay)+0.5) * time.Second)
}

func dateSerial(site *Site, args []value.Value) (value.Value, *value.Error) {
	year := int(args[0].Int())
	switch {
	case year >= 100:
	case site.calendar.hijri:
		year += 1400
	case year < 30, year < 50 && site.yearsRunTo2049():
		year += 2000
	default:
		year += 1900
	}
	return dateValue(midnight(site.calendar.day(year, int(args[1].Int()), int(args[2].Int()))))
}

func timeSerial(site *Site, args []value.Value) (value.Value, *value.Error) {
	seconds := args[0].Int()*3600 + args[1].Int()*60 + args[2].Int()
	if seconds < 0 && site.linearTimeSerial() {
		return value.NewDate(float64(seconds) / secondsPerDay), nil
	}
	return dateValue(time.Unix(dayZero*secondsPerDay+seconds, 0).UTC())
}

func dateText(site *Site, _ []value.Value) (value.Value, *value.Error) {
	year, month, day := site.calendar.date(site.now())
	return value.NewText(fmt.Sprintf("%02d-%02d-%d", month, day, year)), nil
}

func letDate(site *Site, args []value.Value) (value.Value, *value.Error) {
	if !site.dateIsAssignable() {
		return fail(value.PropertyLetNotDefined)
	}
	return site.setClock(args[0], wholeDays)
}

func letTime(site *Site, args []value.Value) (value.Value, *value.Error) {
	return site.setClock(args[0], timeOfDay)
}

func (s *Site) setClock(v value.Value, part func(time.Time) time.Time) (value.Value, *value.Error) {
	var r reader
	if t := r.time(s, v); r.err == nil {
		s.clockOffset += part(t).Unix() - part(s.now()).Unix()
	}
	return value.Void(), r.err
}

func getCalendar(site *Site, _ []value.Value) (value.Value, *value.Error) {
	if site.calendar.hijri {
		return long(1), nil
	}
	return long(0), nil
}

func letCalendar(site *Site, args []value.Value) (value.Value, *value.Error) {
	if uint64(args[0].Int()) > 1 {
		return invalid()
	}
	site.calendar.hijri = args[0].Int() == 1
	return value.Void(), nil
}

func monthName(site *Site, args []value.Value) (value.Value, *value.Error) {
	if month := int(args[0].Int()); 1 <= month && month <= 12 {
		return value.NewText(site.calendar.monthName(month, args[1].Bool())), nil
	}
	return invalid()
}

func weekdayName(_ *Site, args []value.Value) (value.Value, *value.Error) {
	day := int(args[0].Int())
	if w, ok := weeksOf(args[2:]); ok && 1 <= day && day <= 7 {
		return value.NewText(shorten(time.Weekday((day+w.firstDay-2)%7).String(), args[1].Bool())), nil
	}
	return invalid()
}
