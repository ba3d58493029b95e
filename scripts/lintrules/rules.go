//go:build ruleguard

// Package lintrules holds the lint rules that keep the simulation the same on every machine.
// .golangci.yml says which packages they apply to.
package lintrules

import "github.com/quasilyte/go-ruleguard/dsl"

// noFloats goes by types, to find a float that is never named as one, as in x := 0.5. forbidigo finds the rest.
func noFloats(m dsl.Matcher) {
	isFloat := func(x dsl.Var) bool {
		return x.Type.Underlying().Is("float64") || x.Type.Underlying().Is("float32")
	}
	m.Match("$x := $_", "var $x = $_", "$x, $_ := $_", "$_, $x := $*_", "$x.$_", "$_($*_, $x, $*_)").
		Where(isFloat(m["x"])).
		Report("floats round differently between machines: the simulation uses package fixed")
	m.Match("$_.$_", "$_($*_)", "$_[$_]", "$_ + $_", "$_ - $_", "$_ * $_", "$_ / $_").
		Where(isFloat(m["$$"])).
		Report("floats round differently between machines: the simulation uses package fixed")
}

func noMapOrder(m dsl.Matcher) {
	m.Match("for $_ := range $x { $*_ }", "for $_, $_ := range $x { $*_ }").
		Where(m["x"].Type.Underlying().Is("map[$_]$_")).
		Report("a map's order is random: the simulation ranges over slices, or sorted keys")
}

func noGoroutines(m dsl.Matcher) {
	m.Match("go $_($*_)").Report("goroutines run in any order: the simulation has none")
}
