section: "5.3.1.8"
tables:
  - id: handler-namesake
    title: '${what} that is named like an event handler is none'
    covers: [5.3.1.8/naming]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim w As New Watcher
              w.Run
          End Sub
      - name: Bell
        kind: class
        source: |
          Public Event Rung()
          Public Sub Ring()
              RaiseEvent Rung
          End Sub
      - name: Watcher
        kind: class
        source: |
          Private WithEvents door As Bell
          ${declaration}
          Public Sub Run()
              Set door = New Bell
              door.Ring
              Debug.Print CStr(door_Rung)
          End Sub
    columns: [{id: private}]
    rows:
      - {id: variable, with: {what: A variable, declaration: Private door_Rung As Long}, expect: '0'}
      - {id: constant, with: {what: A constant, declaration: Private Const door_Rung = 7}, expect: '7'}
