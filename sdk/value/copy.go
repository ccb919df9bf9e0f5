package value

// Copy returns a value that the caller owns and may keep: arrays and records are
// duplicated (§5.5.1.2.7, §5.5.1.2.8) and objects gain a reference.
func Copy(v Value) (Value, *Error) {
	if v.kind.Plain() {
		return v, nil
	}
	return copyNested(v, 0)
}

func copyNested(v Value, depth int) (Value, *Error) {
	switch ref := v.ref.(type) {
	case *buffer:
		ref.share()
	case *arrayRef:
		items, err := copyAll(ref.Items, depth)
		return (&Array{Elem: ref.Elem, Bounds: ref.Bounds, Items: items, Fixed: ref.Fixed && depth > 0}).Value(), err
	case *recordRef:
		fields, err := copyAll(ref.Fields, depth)
		return Value{ref: &recordRef{Type: ref.Type, Fields: fields}, kind: KindRecord}, err
	case nil:
	default:
		ref.Retain()
	}
	return v, nil
}

func copyAll(from []Value, depth int) ([]Value, *Error) {
	if depth >= MaxValueNesting {
		return nil, Raise(OutOfStackSpace)
	}
	to := make([]Value, len(from))
	for i, v := range from {
		if !v.kind.Plain() {
			var err *Error
			if v, err = copyNested(v, depth+1); err != nil {
				ReleaseAll(to)
				return nil, err
			}
		}
		to[i] = v
	}
	return to, nil
}

// Release gives up a value that the caller owns. It may run Class_Terminate.
func Release(v Value) {
	if !v.kind.Scalar() {
		release(v)
	}
}

func release(v Value) {
	switch ref := v.ref.(type) {
	case *arrayRef:
		(*Array)(ref).release(ref.Items)
	case *recordRef:
		ReleaseAll(ref.Fields)
	case nil:
	default:
		ref.Release()
	}
}

// ReleaseAll releases variables in order. Each lets go of its object first, so that
// a Class_Terminate cannot find it there.
func ReleaseAll(variables []Value) {
	for i := range variables {
		if v := variables[i]; !v.kind.Scalar() {
			if v.kind == KindObject {
				variables[i] = Nothing()
			}
			release(v)
		}
	}
}
