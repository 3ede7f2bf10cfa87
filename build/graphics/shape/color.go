package shape

import "jikai/build/graphics/frame"

var hues = []frame.Color{
	0xd1403a, // red
	0x3b4cb0, // blue
	0x2f9e57, // green
	0xe39a14, // amber
	0x8b4fb3, // purple
	0x1e9fc4, // sky blue
	0x55524d, // charcoal
	0xd65fa6, // pink
	0x8c5a2b, // brown
	0x8fa31e, // olive
	0x137a74, // teal
	0x8c1f45, // maroon
}

// Hue returns the nth of a dozen colours that are easy to tell apart. After those it starts again.
func Hue(n int) frame.Color { return hues[n%len(hues)] }

// Mix returns c with the given percentage of another colour stirred in.
func Mix(c, other frame.Color, percent int) frame.Color {
	var mixed frame.Color
	for shift := 0; shift < 24; shift += 8 {
		a, b := int(c>>shift&0xff), int(other>>shift&0xff)
		mixed |= frame.Color((a*(100-percent)+b*percent)/100) << shift
	}
	return mixed
}

// Brightness returns the grey that a photocopier sees in c, from 0 for black to 255 for white.
func Brightness(c frame.Color) int {
	red, green, blue := c>>16&0xff, c>>8&0xff, c&0xff
	return int(299*red+587*green+114*blue) / 1000
}

// Darken returns c, with black added until it is no brighter than limit.
func Darken(c frame.Color, limit int) frame.Color {
	if b := Brightness(c); b > limit {
		return Mix(c, frame.Black, 100-100*limit/b)
	}
	return c
}

// Lighten returns c, with white added until it is as bright as limit.
func Lighten(c frame.Color, limit int) frame.Color {
	if b := Brightness(c); b < limit {
		return Mix(c, frame.White, 100*(limit-b)/(255-b))
	}
	return c
}
