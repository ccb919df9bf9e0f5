package spec_test

import (
	"maps"
	"path"
	"slices"
)

// entries returns all that a table of reasons lists.
func entries(reasons map[string][]string) []string {
	return slices.Concat(slices.Collect(maps.Values(reasons))...)
}

// unexcused returns the gaps that no pattern of path.Match matches by any of their names, and the patterns
// that match no gap. Gaps are keyed as a failure shows them.
func unexcused(gaps map[string][]string, patterns []string) (missing, needless []string) {
	needless = slices.Clone(patterns)
	for _, gap := range slices.Sorted(maps.Keys(gaps)) {
		excuses := func(pattern string) bool {
			return slices.ContainsFunc(gaps[gap], func(name string) bool {
				ok, _ := path.Match(pattern, name)
				return ok
			})
		}
		if !slices.ContainsFunc(patterns, excuses) {
			missing = append(missing, gap)
		}
		needless = slices.DeleteFunc(needless, excuses)
	}
	return missing, needless
}
