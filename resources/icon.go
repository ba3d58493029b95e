package resources

import _ "embed" // for the directive below

// Icon is the window's icon, as a PNG. The other sizes beside it are for the packages.
//
//go:embed icon/64.png
var Icon string
