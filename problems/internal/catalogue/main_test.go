package main

import (
	"os"
	"testing"
)

func TestCatalogueIsCurrent(t *testing.T) {
	t.Chdir("../..")
	want, err := generate()
	if got, _ := os.ReadFile("catalogue.go"); err != nil || string(got) != string(want) {
		t.Errorf("problems/catalogue.go is stale (%v): run go generate ./problems", err)
	}
}
