// Package game runs a postal game by the houserules: who plays, whose orders count, which seasons
// one deadline covers, and how it ends. The rules of the board itself are in package judge.
package game
