// Package desk forwards Init for the preview's test, until that imports scaffold.
package desk

import "jikai/build/gm/scaffold"

// Init is scaffold.Init.
var Init = scaffold.Init
