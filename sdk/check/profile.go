package check

// profile has a method for each rule of this package on which the office profile differs from rd-vbal.
// Its comment says what holds in Office.
type profile struct{ office bool }

// officeParameterNames: Asc and InStr name their parameters as Office's reference does (§6.1.2.11).
func (p profile) officeParameterNames() bool { return p.office }

// byValAtAnyCall: Office accepts ByVal before the argument of a ByVal parameter, outside a Declare (VBC09327).
func (p profile) byValAtAnyCall() bool { return p.office }

// setDefaultInstance: Office accepts Set of a predeclared class's name (VBC09304).
func (p profile) setDefaultInstance() bool { return p.office }

// optionalIndexes: Office accepts Optional indexes on a property with several accessors (VBC09320).
func (p profile) optionalIndexes() bool { return p.office }

// hugeFixedArrays: Office accepts a declared array of more than 2^24 elements (VBC09380).
func (p profile) hugeFixedArrays() bool { return p.office }

// moreModuleNames: Office accepts a module that declares somewhat more than 10,000 names (VBC09380).
func (p profile) moreModuleNames() bool { return p.office }

// extensibleImplements: Office accepts Implements in a module marked VB_Extensible (VBC09328).
func (p profile) extensibleImplements() bool { return p.office }

// notOfArray: Office accepts Not of an array, the idiom that tells whether it has dimensions (VBC09310).
func (p profile) notOfArray() bool { return p.office }

// noRecordFromVariant: Office refuses a Variant assigned to a record (VBC09382).
func (p profile) noRecordFromVariant() bool { return p.office }

// noReDimOfImplicit: Office refuses ReDim of a variable that an earlier use declared (VBC09306).
func (p profile) noReDimOfImplicit() bool { return p.office }

// noTypedForEach: Office refuses a For Each variable that is no Variant or object (VBC09310).
func (p profile) noTypedForEach() bool { return p.office }

// noPropertyAsStatement: Office refuses a Property Get as a call statement (VBC09345).
func (p profile) noPropertyAsStatement() bool { return p.office }

// noLetThroughDefault: Office refuses Let to an object whose default property has no Property Let (VBC09345).
func (p profile) noLetThroughDefault() bool { return p.office }

// noDeclareWithoutPtrSafe: Office refuses a Declare that is not marked for 64 bits (VBC00001).
func (p profile) noDeclareWithoutPtrSafe() bool { return p.office }

// noForwardReference: Office refuses a constant, or a field's record, that the module declares further down (VBC09350, VBC09311).
func (p profile) noForwardReference() bool { return p.office }

// noLargeRecords: Office refuses a record of more than 64K (VBC09380).
func (p profile) noLargeRecords() bool { return p.office }

// noMisfitDefault: Office refuses a default value that cannot be coerced to the type of its parameter (VBC09310, VBC09352).
func (p profile) noMisfitDefault() bool { return p.office }

// noNamesWithParamArray: Office refuses a named argument of a procedure that has a ParamArray (VBC09305).
func (p profile) noNamesWithParamArray() bool { return p.office }

// noResizedParamArray: Office refuses Erase or ReDim of a ParamArray (VBC09305).
func (p profile) noResizedParamArray() bool { return p.office }

// noNamesForIntrinsics: Office refuses a named argument of a function that it compiles in line, unless the name is qualified (VBC00001).
func (p profile) noNamesForIntrinsics() bool { return p.office }

// integerLenOfStorage: Len and LenB of a variable whose type has a fixed size, such as Long, are Integers.
func (p profile) integerLenOfStorage() bool { return p.office }

// noSixtyInClass: Office refuses a member of a class with 60 parameters (VBC00001).
func (p profile) noSixtyInClass() bool { return p.office }

// noFieldAsCounter: Office refuses an object's public variable, or an element of a Variant, as the
// control variable of a loop (VBC09333).
func (p profile) noFieldAsCounter() bool { return p.office }

// arrayIsOneCounter: two elements of one array count as the same control variable (VBC09358, R54).
func (p profile) arrayIsOneCounter() bool { return p.office }

// noSuffixOnEnum: Office refuses the type character of Long on a variable or function of an Enum (VBC09335).
func (p profile) noSuffixOnEnum() bool { return p.office }

// typedErrorIsVariable: Error with a type character other than $ is not the function (R54).
func (p profile) typedErrorIsVariable() bool { return p.office }

// emptyHandlersUnchecked: an event handler without statements need not fit its event (VBC09326).
func (p profile) emptyHandlersUnchecked() bool { return p.office }

// noLSetOfReferences: Office refuses LSet between different records if either holds a String, an object or the like (VBC09310).
func (p profile) noLSetOfReferences() bool { return p.office }

// conditionsBindLate: the default member of an object that is a condition is looked for only at run time (VBC09339).
func (p profile) conditionsBindLate() bool { return p.office }

// intrinsicsAreTyped: Sgn is an Integer, Abs of a String a Double, and an Int, Fix or Abs that can change nothing is its argument.
func (p profile) intrinsicsAreTyped() bool { return p.office }

// errIsExtensible: a member that Err lacks is looked for only at run time (VBC09316).
func (p profile) errIsExtensible() bool { return p.office }

// noLenOfArray: Office refuses an array in Len and LenB, unless the name is qualified (VBC09333).
func (p profile) noLenOfArray() bool { return p.office }

// arrayResultNeedsCall: the array that a function returns is indexed as F()(i), never as F(i) (VBC09342).
func (p profile) arrayResultNeedsCall() bool { return p.office }

// omittableNeedsVariant: a Def directive cannot type a ParamArray, or an Optional that has no default.
func (p profile) omittableNeedsVariant() bool { return p.office }

// preserveDeclaresNothing: ReDim Preserve needs an array that is declared already (VBC09302).
func (p profile) preserveDeclaresNothing() bool { return p.office }

// variantLetOfObject: a Property Get of an object type may have a Let that takes a Variant (VBC09320).
func (p profile) variantLetOfObject() bool { return p.office }

// noLocalAfterUse: no local is declared below a use of an outer variable or constant of its name (MS-VBAL §5.6.10).
func (p profile) noLocalAfterUse() bool { return p.office }

// fieldTakesEmptyList: an object's public variable is a property, so () may follow it (VBC09307).
func (p profile) fieldTakesEmptyList() bool { return p.office }
