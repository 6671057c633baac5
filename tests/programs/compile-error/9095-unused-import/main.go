package main

import (
	"fmt"
	"os" // fault:
)

func main() { fmt.Println(1) }
