package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// sum is x*scale + y*sign + offset, where x and y are in frame.near. That is most of the
// integer arithmetic in subscripts and counters: i + 1, n - i, row * 8 + column.
type sum struct {
	scale, sign, offset int64
	limits              integerRange // of the product and of the result
}

// sum returns e as a sum, if it is a variable, a constant or the product of those two, plus or
// minus a variable or a constant.
func (b *binder) sum(e checked.Expr) (_ storage, ok bool) {
	outer, ok := bare(e).(*checked.Binary)
	if !ok || outer.Op > value.OpSub || !computesIntegers(outer) {
		return storage{}, false
	}
	s, at := sum{scale: 1, sign: 1, limits: rangeOf(outer.T.Kind)}, indexes{shape: isSum}
	left, right := outer.Left, outer.Right
	if product, ok := bare(left).(*checked.Binary); ok && product.Op == value.OpMul && product.T.Kind == outer.T.Kind && computesIntegers(product) {
		if c, ok := product.Right.(*checked.Constant); ok {
			left, s.scale = product.Left, c.Value.Int()
		} else if c, ok := product.Left.(*checked.Constant); ok {
			left, s.scale = product.Right, c.Value.Int()
		}
	}
	if at.slot, ok = b.near(left); !ok {
		return storage{}, false
	}
	if outer.Op == value.OpSub {
		s.sign = -1
	}
	if c, ok := right.(*checked.Constant); ok {
		at.second, s.sign, s.offset = at.slot, 0, s.sign*c.Value.Int()
	} else if at.second, ok = b.near(right); !ok {
		return storage{}, false
	}
	return storage{indexes: at, rest: &rest{sum: s}}, true
}

// bare returns e without the parentheses around it.
func bare(e checked.Expr) checked.Expr {
	if p, ok := e.(*checked.Parenthesized); ok {
		return bare(p.Operand)
	}
	return e
}

// of reports false for an overflow. The span of a range is all ones, so one test serves two numbers.
func (s *sum) of(x, y int64) (int64, bool) {
	product := x * s.scale
	n := product + y*s.sign + s.offset
	return n, uint64((product-s.limits.lowest)|(n-s.limits.lowest)) <= s.limits.span
}
