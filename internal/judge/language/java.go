package language

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func planJava(source string, room room) (plan, error) {
	launcher, err := findTool("javac")
	if err != nil {
		return plan{}, err
	}
	settings, err := ask(exec.Command(launcher, "-J-XshowSettings:properties", "-J-version"), (*exec.Cmd).CombinedOutput)
	if err != nil {
		return plan{}, err
	}
	var home string
	for _, line := range settings {
		if value, found := strings.CutPrefix(strings.TrimSpace(line), "java.home = "); found {
			home = strings.TrimSuffix(value, string(filepath.Separator)+"jre") // as Java 8 has it
		}
	}
	compiler, java := filepath.Join(home, "bin", "javac"), filepath.Join(home, "bin", "java")
	file, mainClass := javaNames(source)
	return plan{
		file:   file,
		builds: [][]string{{compiler, "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", ".", file}},
		run: []string{
			java, fmt.Sprintf("-Xss%dk", room.stack>>10), "-Xms16m", fmt.Sprintf("-Xmx%dk", room.memory>>10),
			"-XX:StackReservedPages=0", // with any, reporting an overflow takes six times the stack's memory
			"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp", "./", mainClass,
		},
		readable: slices.Concat([]string{home}, installation(launcher)),
	}, nil
}

// Comments and literals come first, so that the words in them are passed over.
const javaToken = `(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\pL\pN_$.]+|[{}]`

// javaNames returns the name that javac demands for the file, and the class to
// run. Judges ask for Main, but editors add a package and suggest other names.
func javaNames(source string) (file, mainClass string) {
	var prefix, class, public, previous string
	depth, isPublic := 0, false
	for _, token := range regexp.MustCompile(javaToken).FindAllString(source, -1) {
		switch {
		case token[0] == '/':
			continue
		case token == "{":
			depth, isPublic = depth+1, false
		case token == "}":
			depth--
		case depth == 0 && token == "public":
			isPublic = true
		case depth == 0 && previous == "package":
			prefix = token + "."
		case depth == 0 && (previous == "class" || previous == "interface" || previous == "enum" || previous == "record"):
			if class = token; isPublic {
				public = class
			}
		case depth == 1 && previous == "void" && token == "main" && (mainClass == "" || class == "Main"):
			mainClass = class
		}
		previous = token
	}
	return cmp.Or(public, "Main") + ".java", prefix + cmp.Or(mainClass, "Main")
}
