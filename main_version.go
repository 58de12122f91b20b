package main

import (
	_ "embed"

	"github.com/BurntSushi/toml"
)

//go:embed FyneApp.toml
var fyneApp string

// appDetails is the app's identity, which stands only in FyneApp.toml.
type appDetails struct{ ID, Name, Version string }

func metadata() appDetails {
	var file struct{ Details appDetails }
	if _, err := toml.Decode(fyneApp, &file); err != nil {
		panic(err) // The file is part of the program.
	}
	return file.Details
}
