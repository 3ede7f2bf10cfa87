// Package board holds maps, units and positions.
//
// A Variant is a map with its powers (the players' countries) and special rules. It is data, read from TOML
// by a Catalog, and may extend another variant by giving only what differs. The standard game is a variant
// like any other.
//
// A Position says where the units stand and who owns each supply centre, at the start of a Phase. Powers and
// provinces are small numbers that index the variant's lists, so a position is cheap to copy and means
// nothing without its variant. To be stored or shown it is put in words, as a Snapshot for JSON. A Setup is a
// position that a GM wrote in TOML. Both are checked and turned back into a Position by the same code.
package board
