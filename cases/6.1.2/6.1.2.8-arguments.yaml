# Each parameter with each kind of argument, its boundaries, and each way to write a call.
section: "6.1.2.8"
tables:
  - id: interaction-whole-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          ${before}
          Dim x As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, half: '0.5', huge: '2147483648#', before: ''}
    columns: whole-arguments
    rows:
      # 6.1.2.8-choices.yaml has the fractions.
      - id: choose-index
        covers: [6.1.2.8/choose]
        except: [single, double, double-up, currency, huge]
        with: {parameter: Index of Choose, call: '"<" & Choose(x, "a", "b", "c") & ">"', n: '2', result: '<b>', zero: '<>', minus: '<>'}
      - id: partition-number
        covers: [6.1.2.8/partition]
        except: ['true']
        with: {parameter: Number of Partition, call: 'Partition(x, 0, 99, 1)', n: '14', result: ' 14: 14', zero: '  0:  0', void: 'Null'}
      - id: partition-start
        covers: [6.1.2.8/partition]
        except: ['true']
        with: {parameter: Start of Partition, call: 'Partition(14, x, 99, 5)', n: '12', result: ' 12: 16', zero: ' 10: 14', void: 'Null'}
      - id: partition-stop
        covers: [6.1.2.8/partition]
        except: ['true', empty]
        with: {parameter: Stop of Partition, call: 'Partition(95, 0, x, 30)', n: '99', result: ' 90: 99', half: '0.4', void: 'Null'}
      - id: partition-interval
        covers: [6.1.2.8/partition]
        except: ['true', empty]
        with: {parameter: Interval of Partition, call: 'Partition(14, 0, 99, x)', n: '4', result: ' 12: 15', void: 'Null'}
      # A number is a position in the environment. Text is a name.
      - id: environ-expression
        covers: [6.1.2.8/environment]
        only: [byte, long, single, double, double-up, currency, decimal]
        with: {parameter: Expression of Environ, call: 'Environ(x) = Environ(2)', n: '2', result: 'True'}
      - id: callbyname-calltype
        covers: [6.1.2.8/callbyname]
        except: ['true', empty]
        with:
          parameter: CallType of CallByName
          call: 'CallByName(c, "Count", x)'
          n: '1'
          result: '1'
          before: |
            Dim c As New Collection
            c.Add "a"
          half: '0.4'

  - id: interaction-text-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          ${before}
          Dim x${dims} As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, t: '121', size: '3', void: error 94, before: '', dims: ''}
    columns: text-arguments
    rows:
      - id: callbyname-procname
        covers: [6.1.2.8/callbyname]
        except: [zero-length, empty]
        with:
          parameter: ProcName of CallByName
          call: 'CallByName(c, x, vbMethod)'
          result: '1'
          digits: '121'
          for-digits: error 438
          truth: error 438
          t: Count
          before: |
            Dim c As New Collection
            c.Add "a"
          size: '5'
      - id: createobject-class
        covers: [6.1.2.8/unknown-class]
        except: [zero-length, empty]
        with: {parameter: Class of CreateObject, call: 'TypeName(CreateObject(x))', result: error 429, t: Vbal.NoSuchClass, size: '16', digits: '121', truth: error 429}
      - id: environ-expression
        covers: [6.1.2.8/environment]
        only: [variant, fixed]
        with: {parameter: Expression of Environ, call: 'Environ(x)', result: '', t: VBAL_ABSENT, size: '11'}

  - id: interaction-truth-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, void: error 94}
    columns: truth-arguments
    rows:
      - id: iif-expression
        covers: [6.1.2.8/iif]
        with: {parameter: Expression of IIf, call: 'IIf(x, "yes", "no")', yes: 'yes', no: 'no', void: 'no', show: CStr}
      - id: switch-varexpr
        covers: [6.1.2.8/switch]
        except: [text-true, text-false, text-zero, object, word]
        with: {parameter: VarExpr of Switch, call: 'Switch(x, "yes", True, "no")', yes: 'yes', no: 'no', void: 'no', show: CStr}

  - id: interaction-kept-argument
    title: '${parameter} keeps ${argument} as it is'
    source: |
      Sub Main()
          ${before}
          Dim x As ${type}
          ${assign}
          ${statement}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: TypeName, before: '', statement: ''}
    columns: kept-arguments
    rows:
      - {id: iif-truepart, covers: [6.1.2.8/iif], with: {parameter: TruePart of IIf, call: 'IIf(True, x, 0)'}}
      - {id: iif-falsepart, covers: [6.1.2.8/iif], with: {parameter: FalsePart of IIf, call: 'IIf(False, 0, x)'}}
      - {id: choose-choice, covers: [6.1.2.8/choose], with: {parameter: Choice of Choose, call: 'Choose(2, 0, x)'}}
      - {id: switch-varexpr, covers: [6.1.2.8/switch], with: {parameter: VarExpr of Switch, call: 'Switch(True, x)'}}
      - id: callbyname-args
        covers: [6.1.2.8/callbyname]
        with: {parameter: Args of CallByName, call: 'c(1)', before: Dim c As New Collection, statement: 'CallByName c, "Add", vbMethod, x'}

  - id: settings-text-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          ${saved}
          Dim x${dims} As ${type}
          ${assign}
          ${statement}
          Debug.Print ${show}(${call})
          DeleteSetting "vbal-argument"
      End Sub
    with:
      assign: 'x = ${value}'
      show: CStr
      t: '121'
      size: '3'
      truth: '${result}'
      void: error 94
      saved: |
        SaveSetting "vbal-argument", "other", "${name}", "kept"
        SaveSetting "vbal-argument", "${name}", "${name}", "kept"
      name: '${t}'
      statement: ''
      dims: ''
    columns: text-arguments
    rows:
      - id: savesetting-appname
        covers: [6.1.2.8/settings]
        except: [long, double, currency, 'true', zero-length, empty]
        with: {parameter: AppName of SaveSetting, call: 'GetSetting("vbal-argument", "121", "121", "none")', result: new, t: vbal-argument, statement: 'SaveSetting x, "121", "121", "new"', size: '13', name: '121'}
      - id: savesetting-section
        covers: [6.1.2.8/settings]
        except: [zero-length, empty]
        with: {parameter: Section of SaveSetting, call: 'GetSetting("vbal-argument", "${t}", "${t}", "none")', result: new, statement: 'SaveSetting "vbal-argument", x, "${t}", "new"'}
      - id: savesetting-key
        covers: [6.1.2.8/settings]
        except: [zero-length, empty]
        with: {parameter: Key of SaveSetting, call: 'GetSetting("vbal-argument", "${t}", "${t}", "none")', result: new, statement: 'SaveSetting "vbal-argument", "${t}", x, "new"'}
      - id: savesetting-setting
        covers: [6.1.2.8/settings]
        with: {parameter: Setting of SaveSetting, call: 'GetSetting("vbal-argument", "${t}", "${t}", "none")', result: '${t}', statement: 'SaveSetting "vbal-argument", "${t}", "${t}", x', blank: ''}
      - id: getsetting-appname
        covers: [6.1.2.8/settings]
        except: [long, double, currency, 'true', zero-length, empty]
        with: {parameter: AppName of GetSetting, call: 'GetSetting(x, "121", "121")', result: kept, t: vbal-argument, size: '13', name: '121'}
      - id: getsetting-section
        covers: [6.1.2.8/settings]
        except: [zero-length, empty]
        with: {parameter: Section of GetSetting, call: 'GetSetting("vbal-argument", x, "${t}")', result: kept}
      - id: getsetting-key
        covers: [6.1.2.8/settings]
        except: [zero-length, empty]
        with: {parameter: Key of GetSetting, call: 'GetSetting("vbal-argument", "${t}", x)', result: kept}
      - id: getsetting-default
        covers: [6.1.2.8/settings]
        except: [bytes, 'null', error, array]
        with: {parameter: Default of GetSetting, call: 'GetSetting("vbal-argument", "${t}", "absent", x)', result: '${t}', blank: ''}
      - id: getallsettings-appname
        covers: [6.1.2.8/settings]
        except: [long, double, currency, 'true', zero-length, empty]
        with: {parameter: AppName of GetAllSettings, call: 'IsArray(GetAllSettings(x, "121"))', result: 'True', t: vbal-argument, size: '13', name: '121'}
      - id: getallsettings-section
        covers: [6.1.2.8/settings]
        except: [zero-length, empty]
        with: {parameter: Section of GetAllSettings, call: 'IsArray(GetAllSettings("vbal-argument", x))', result: 'True'}
      - id: deletesetting-appname
        covers: [6.1.2.8/settings]
        except: [long, double, currency, 'true', zero-length, empty]
        with: {parameter: AppName of DeleteSetting, call: 'GetSetting("vbal-argument", "121", "121", "none")', result: none, t: vbal-argument, statement: 'DeleteSetting x, "121"', size: '13', name: '121'}
      - id: deletesetting-section
        covers: [6.1.2.8/settings]
        except: [bytes, 'true', zero-length, empty, 'null']
        with: {parameter: Section of DeleteSetting, call: 'GetSetting("vbal-argument", "${t}", "${t}", "none")', result: none, statement: 'DeleteSetting "vbal-argument", x'}
      - id: deletesetting-key
        covers: [6.1.2.8/settings]
        except: [bytes, 'true', zero-length, empty, 'null']
        with: {parameter: Key of DeleteSetting, call: 'GetSetting("vbal-argument", "${t}", "${t}", "none")', result: none, statement: 'DeleteSetting "vbal-argument", "${t}", x'}

  - id: interaction-form
    title: '${member} is called ${form}'
    covers: [6.1/present]
    source: |
      Sub Main()
          ${before}
          Debug.Print ${show}(${call})
      End Sub
    with: {module: Interaction, show: CStr, before: ''}
    columns: library-forms
    rows:
      - {id: choose, covers: [6.1.2.8/choose], only: [project, module], with: {member: Choose, arguments: '2, "a", "b"'}, expect: b}
      - id: iif
        covers: [6.1.2.8/iif]
        except: [dollar, qualified-dollar]
        with: {member: IIf, arguments: 'False, "a", "b"', named: 'FalsePart:="b", TruePart:="a", Expression:=False', mixed: 'False, FalsePart:="b", TruePart:="a"'}
        expect: b
      - id: switch
        covers: [6.1.2.8/switch]
        only: [project, module]
        with: {member: Switch, arguments: 'False, "a", True, "b"'}
        expect: b
      - id: partition
        covers: [6.1.2.8/partition]
        except: [dollar, qualified-dollar]
        with: {member: Partition, arguments: '14, 0, 99, 5', named: 'Interval:=5, Stop:=99, Start:=0, Number:=14', mixed: '14, 0, Interval:=5, Stop:=99'}
        expect: ' 10: 14'
      - id: environ
        covers: [6.1.2.8/environment]
        except: [named, mixed]
        with: {member: Environ, arguments: '"VBAL_ABSENT"'}
        expect: ''
      - id: callbyname
        covers: [6.1.2.8/callbyname]
        only: [project, module]
        with:
          member: CallByName
          arguments: 'c, "Count", vbMethod'
          before: |
            Dim c As New Collection
            c.Add "a"
        expect: '1'
      - id: getsetting
        covers: [6.1.2.8/settings]
        except: [dollar, qualified-dollar]
        with:
          member: GetSetting
          arguments: '"vbal-absent", "s", "k", "none"'
          named: 'Default:="none", Key:="k", Section:="s", AppName:="vbal-absent"'
          mixed: '"vbal-absent", "s", Default:="none", Key:="k"'
        expect: none

rows:
  - {id: partition-of-true, title: Partition reads True as -1, covers: [6.1.2.8/partition], expr: 'Partition(True, 20, 99, 5)', value: '   : 19'}
