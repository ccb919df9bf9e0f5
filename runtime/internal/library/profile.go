package library

// Session has a method for each rule of this package on which the office profile differs from rd-vbal.
// Its comment says what holds in Office.

// liveEnumeration: For Each sees a Collection as it changes, not a snapshot (§6.1.3.1).
func (s *Session) liveEnumeration() bool { return s.Office }

// erlSurvivesClear: Err.Clear leaves Erl alone (§6.1.2.7.1.14).
func (s *Session) erlSurvivesClear() bool { return s.Office }

// erlWraps: Erl has 16 bits (§6.1.2.7.1.14).
func (s *Session) erlWraps() bool { return s.Office }

// lacksStackTrace: Err.StackTrace is an addition of RD-VBAL's (§6.1.3.2.2.7).
func (s *Session) lacksStackTrace() bool { return s.Office }

// linearTimeSerial: a TimeSerial before midnight is a negative fraction, not the day before (§6.1.2.4.1.11).
func (s *Session) linearTimeSerial() bool { return s.Office }

// lateLastMonday: Format gives week 53 to a Monday in ISO week 1 of a coming leap year (R43).
func (s *Session) lateLastMonday() bool { return s.Office }

// dateIsAssignable: Date = x sets the run's clock, and is not error 451 (§6.1.2.4).
func (s *Session) dateIsAssignable() bool { return s.Office }

// nullDatePasses: DateAdd, DateDiff and DatePart answer a Null date with Null (§6.1.2.4).
func (s *Session) nullDatePasses() bool { return s.Office }

// dateAddTruncates: DateAdd drops the fraction of its count (§6.1.2.4.1.1).
func (s *Session) dateAddTruncates() bool { return s.Office }

// farDateMismatches: a Variant beyond the range of dates is error 13, not 6 (§6.1.2.3, §6.1.2.4).
func (s *Session) farDateMismatches() bool { return s.Office }

// dateTextIsNoNumber: DateValue and TimeValue refuse a number (§6.1.2.4.1.5).
func (s *Session) dateTextIsNoNumber() bool { return s.Office }

// yearsRunTo2049: DateSerial reads two digits as Windows does, up to 2049 (§6.1.2.4.1.4).
func (s *Session) yearsRunTo2049() bool { return s.Office }

// firstSymbolDecides: a picture's first symbol makes all of it a picture for strings, dates or numbers (§6.1.2.11.1.8).
func (s *Session) firstSymbolDecides() bool { return s.Office }

// roundsBeforeSign: a number that Format writes as zero, or not at all, has no sign (§6.1.2.11.1.8).
func (s *Session) roundsBeforeSign() bool { return s.Office }

// formatsNullAsText: the Format functions give "" for Null, and Format does not pad "" (§6.1.2.11.1.8).
func (s *Session) formatsNullAsText() bool { return s.Office }

// percentMustFollow: a percent sign before the first placeholder does not scale (§6.1.2.11.1.8).
func (s *Session) percentMustFollow() bool { return s.Office }

// leftFillKeepsTail: with a !, text that is longer than its placeholders loses its start (§6.1.2.11.1.8).
func (s *Session) leftFillKeepsTail() bool { return s.Office }

// onlyArraysOfText: Join and Filter take only arrays of String or Variant. Join raises 5 for any other, or for
// several dimensions, but takes any array without dimensions (§6.1.2.11.1.16).
func (s *Session) onlyArraysOfText() bool { return s.Office }

// repeatsNegativeCodes: String takes the low byte of a negative code (§6.1.2.11.1.38).
func (s *Session) repeatsNegativeCodes() bool { return s.Office }

// firstWeekUnchecked: DateDiff accepts any FirstWeekOfYear, which has no effect (§6.1.2.4).
func (s *Session) firstWeekUnchecked() bool { return s.Office }

// countsBytesInLong: a length or count of 2^30 characters or more raises 5 (§6.1.2.11).
func (s *Session) countsBytesInLong() bool { return s.Office }

// searchesMissing: InStr reads a Missing text or pattern as any other value, and raises 13 (§6.1.2.11.1.14).
func (s *Session) searchesMissing() bool { return s.Office }

// presentValueDivides: PV at a rate of -1 raises 11, as the division by zero it is (§6.1.2.6).
func (s *Session) presentValueDivides() bool { return s.Office }

// environChecksKey: Environ takes an Integer, and raises 5 for one outside 1 to 255 or for an empty name (§6.1.2.8.1.6).
func (s *Session) environChecksKey() bool { return s.Office }

// translatesCOMErrors: Err.Raise gives VBA's own number for a COM status code that has one (§6.1.3.2).
func (s *Session) translatesCOMErrors() bool { return s.Office }

// dueIsWhole: the Due of an annuity is a Long, so 0.5 is the end of the period (§6.1.2.6).
func (s *Session) dueIsWhole() bool { return s.Office }
