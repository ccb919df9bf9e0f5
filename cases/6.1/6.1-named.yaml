# The parameters that no table of call forms names. Each call gives its names in an order that is not the declared one,
# or passes over an optional parameter.
section: "6.1"
tables:
  - id: library-named
    title: '${member} takes named arguments'
    covers: [6.1/present]
    source: |
      Sub Main()
          ${before}
          ${statement}
          Debug.Print CStr(${call})
      End Sub
    with:
      before: ''
      statement: ''
      written: |
        Open "data.txt" For Output As #2
        Print #2, "abcd"
        Close #2
      flows: |
        Dim flows(2) As Double
        flows(0) = -100
        flows(1) = 50
        flows(2) = 93.75
    columns:
      - {id: call}
    rows:
      - id: cverr
        section: "6.1.2.3"
        covers: [6.1.2.3/cverr]
        with: {member: CVErr, call: 'IsError(CVErr(Expression:=7))'}
        expect: 'True'
      - id: cvdate
        section: "6.1.2.3"
        covers: [6.1.2.3/explicit]
        with: {member: CVDate, call: 'TypeName(CVDate(Expression:=2))'}
        expect: Date
      - id: datediff
        section: "6.1.2.4"
        covers: [6.1.2.4/datediff]
        with: {member: DateDiff, call: 'DateDiff("ww", #1/5/2021#, #1/6/2021#, FirstWeekOfYear:=vbFirstJan1, FirstDayOfWeek:=vbWednesday)'}
        expect: '1'
      - id: chdir
        section: "6.1.2.5"
        covers: [6.1.2.5/chdir]
        with: {member: ChDir, before: 'MkDir "folder"', statement: 'ChDir Path:="folder"', call: 'Right(CurDir, 6)'}
        expect: folder
      - id: chdrive
        section: "6.1.2.5"
        covers: [6.1.2.5/chdrive]
        with: {member: ChDrive, statement: 'ChDrive Drive:=""', call: '"done"'}
        expect: done
      - id: curdir
        section: "6.1.2.5"
        covers: [6.1.2.5/curdir]
        with: {member: CurDir, call: 'CurDir(Drive:="") = CurDir'}
        expect: 'True'
      - id: filedatetime
        section: "6.1.2.5"
        covers: [6.1.2.5/filedatetime]
        with: {member: FileDateTime, before: '${written}', call: 'TypeName(FileDateTime(PathName:="data.txt"))'}
        expect: Date
      - id: getattr
        section: "6.1.2.5"
        covers: [6.1.2.5/getattr]
        with: {member: GetAttr, before: 'MkDir "folder"', call: 'GetAttr(PathName:="folder") And vbDirectory'}
        expect: '16'
      - id: kill
        section: "6.1.2.5"
        covers: [6.1.2.5/kill]
        with: {member: Kill, before: '${written}', statement: 'Kill PathName:="data.txt"', call: 'Len(Dir("data.txt"))'}
        expect: '0'
      - id: loc
        section: "6.1.2.5"
        covers: [6.1.2.5/loc]
        with: {member: Loc, before: 'Open "data.bin" For Binary As #2', call: 'Loc(FileNumber:=2)'}
        expect: '0'
      - id: rmdir
        section: "6.1.2.5"
        covers: [6.1.2.5/rmdir]
        with: {member: RmDir, before: 'MkDir "folder"', statement: 'RmDir Path:="folder"', call: 'Len(Dir("folder", vbDirectory))'}
        expect: '0'
      - id: setattr
        section: "6.1.2.5"
        covers: [6.1.2.5/setattr]
        with: {member: SetAttr, before: '${written}', statement: 'SetAttr Attributes:=vbArchive, PathName:="data.txt"', call: 'GetAttr("data.txt")'}
        expect: '32'
      - id: fv
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {member: FV, call: 'CLng(FV(0.25, 4, -100, Due:=1, PV:=-50) * 100)'}
        expect: '84277'
      - id: ipmt
        section: "6.1.2.6"
        covers: [6.1.2.6/period]
        with: {member: IPmt, call: 'CLng(IPmt(0.25, 3, 5, 1000, Due:=1, FV:=-50) * 100)'}
        expect: '-14791'
      - id: ppmt
        section: "6.1.2.6"
        covers: [6.1.2.6/period]
        with: {member: PPmt, call: 'CLng(PPmt(0.25, 3, 5, 1000, Due:=1, FV:=-50) * 100)'}
        expect: '-14469'
      - id: nper
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {member: NPer, call: 'CLng(NPer(0.25, -400, 1000, Due:=1, FV:=-50) * 100)'}
        expect: '299'
      - id: pmt
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {member: Pmt, call: 'CLng(Pmt(0.25, 4, 1000, Due:=1, FV:=-50) * 100)'}
        expect: '-33182'
      - id: pv
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {member: PV, call: 'CLng(PV(0.25, 4, -100, Due:=1, FV:=-50) * 100)'}
        expect: '31568'
      - id: rate
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {member: Rate, call: 'CLng(Rate(10, -200, 1000, Guess:=0.25, Due:=1, FV:=-100) * 100)'}
        expect: '21'
      - id: irr
        section: "6.1.2.6"
        covers: [6.1.2.6/irr]
        with: {member: IRR, before: '${flows}', call: 'CLng(IRR(Guess:=0.2, ValueArray:=flows) * 100)'}
        expect: '25'
      - id: npv
        section: "6.1.2.6"
        covers: [6.1.2.6/npv]
        with: {member: NPV, before: '${flows}', call: 'CLng(NPV(ValueArray:=flows, Rate:=1) * 100)'}
        expect: '-2578'
      - id: mirr
        section: "6.1.2.6"
        covers: [6.1.2.6/mirr]
        with: {member: MIRR, before: '${flows}', call: 'CLng(MIRR(Reinvest_Rate:=0.25, Finance_Rate:=0.5, ValueArray:=flows) * 100)'}
        expect: '25'
        office: {advisory: {behaviour: R127}}
      - id: createobject
        section: "6.1.2.8"
        covers: [6.1.2.8/unknown-class]
        with: {member: CreateObject, call: 'TypeName(CreateObject(Class:="Vbal.NoSuchClass"))'}
        expect: error 429
      - id: getallsettings
        section: "6.1.2.8"
        covers: [6.1.2.8/settings]
        with: {member: GetAllSettings, call: 'IsEmpty(GetAllSettings(Section:="s", AppName:="vbal-absent"))'}
        expect: 'True'
      - id: deletesetting
        section: "6.1.2.8"
        covers: [6.1.2.8/settings]
        with: {member: DeleteSetting, before: 'SaveSetting "vbal-named", "s", "k", "kept"', statement: 'DeleteSetting Key:="k", Section:="s", AppName:="vbal-named"', call: 'GetSetting("vbal-named", "s", "k", "none")'}
        expect: none
      - id: randomize
        section: "6.1.2.10"
        covers: [6.1.2.10/randomize]
        with:
          member: Randomize
          before: |
            Dim first As Single
            first = Rnd(-1)
            Randomize 7
            first = Rnd
            Rnd -1
          statement: 'Randomize Number:=7'
          call: 'Rnd = first'
        expect: 'True'
      - id: chrb
        section: "6.1.2.11"
        covers: [6.1.2.11/chr]
        with: {member: ChrB, call: 'AscB(ChrB(CharCode:=66))'}
        expect: '66'
      - id: rightb
        section: "6.1.2.11"
        covers: [6.1.2.11/byte-forms]
        with: {member: RightB, call: 'RightB(Length:=4, String:="abc")'}
        expect: bc
      - id: split
        section: "6.1.2.11"
        covers: [6.1.2.11/split]
        with: {member: Split, call: 'UBound(Split("1A2a3", "a", Compare:=vbTextCompare))'}
        expect: '2'
      - id: strconv
        section: "6.1.2.11"
        covers: [6.1.2.11/strconv-case]
        with: {member: StrConv, call: 'StrConv("aB", LocaleID:=1033, Conversion:=vbUpperCase)'}
        expect: AB
      - id: format
        section: "6.1.2.11"
        covers: [6.1.2.11/format-arguments]
        with: {member: Format, call: 'Format(#1/1/2021#, "ww", FirstWeekOfYear:=vbFirstFourDays, FirstDayOfWeek:=vbMonday)'}
        expect: '53'
      - id: formatdatetime
        section: "6.1.2.11"
        covers: [6.1.2.11/formatdatetime]
        with: {member: FormatDateTime, call: 'FormatDateTime(NamedFormat:=vbShortTime, Expression:=TimeSerial(14, 5, 9))'}
        expect: '14:05'
      - id: formatnumber
        section: "6.1.2.11"
        covers: [6.1.2.11/format-functions]
        with: {member: FormatNumber, call: 'FormatNumber(-0.5, 1, UseParensForNegativeNumbers:=vbTrue, IncludeLeadingDigit:=vbFalse)'}
        expect: '(.5)'
      - id: formatcurrency
        section: "6.1.2.11"
        covers: [6.1.2.11/format-functions]
        with: {member: FormatCurrency, call: 'FormatCurrency(GroupDigits:=vbFalse, UseParensForNegativeNumbers:=vbTrue, IncludeLeadingDigit:=vbTrue, NumDigitsAfterDecimal:=0, Expression:=-1200)'}
        expect: '($1200)'
      - id: formatpercent
        section: "6.1.2.11"
        covers: [6.1.2.11/format-functions]
        with: {member: FormatPercent, call: 'FormatPercent(GroupDigits:=vbFalse, IncludeLeadingDigit:=vbTrue, NumDigitsAfterDecimal:=0, Expression:=12)'}
        expect: '1200%'
      - id: left-dollar
        section: "6.1.2.11"
        covers: [6.1.2.11/left-right]
        with: {member: Left$, call: 'Left$(Length:=2, String:="abc")'}
        expect: ab
      - id: right-dollar
        section: "6.1.2.11"
        covers: [6.1.2.11/left-right]
        with: {member: Right$, call: 'Right$(Length:=2, String:="abc")'}
        expect: bc
      - id: mid-dollar
        section: "6.1.2.11"
        covers: [6.1.2.11/mid]
        with: {member: Mid$, call: 'Mid$(Length:=3, Start:=2, String:="abcde")'}
        expect: bcd
      - id: string-dollar
        section: "6.1.2.11"
        covers: [6.1.2.11/repeat]
        with: {member: String$, call: 'String$(Character:="a", Number:=2)'}
        expect: aa
      - id: format-dollar
        section: "6.1.2.11"
        covers: [6.1.2.11/format-digits]
        with: {member: Format$, call: 'Format$(Format:="000", Expression:=7)'}
        expect: '007'
      - id: collection-remove
        section: "6.1.3.1"
        covers: [6.1.3.1/remove]
        with:
          member: Collection.Remove
          before: |
            Dim c As New Collection
            c.Add "a"
            c.Add "b"
          statement: 'c.Remove Index:=1'
          call: 'c(1)'
        expect: b
      - id: dictionary-exists
        section: "ext.1"
        covers: [ext.1/exists]
        with: {member: Dictionary.Exists, before: 'Dim d As New Dictionary', statement: 'd.Add "k", 1', call: 'd.Exists(Key:="k")'}
        expect: 'True'
      - id: dictionary-remove
        section: "ext.1"
        covers: [ext.1/remove]
        with:
          member: Dictionary.Remove
          before: |
            Dim d As New Dictionary
            d.Add "k", 1
          statement: 'd.Remove Key:="k"'
          call: 'd.Count'
        expect: '0'
