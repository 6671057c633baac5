package function

import (
	"embed"
	"fmt"
	"go/parser"
	"go/token"
	"regexp"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
)

// After the last call a harness writes its results, a line each, between these
// two. Anything else is what the reader printed.
const (
	resultsStart = "\x02algonote\x02"
	resultsEnd   = "\x03"
	cannotCall   = "!" // in place of the results
)

// No harness has a global variable, which the stepper would show.
//
//go:embed harness
var harnesses embed.FS

// withHarness leaves each line of source where it is.
func (f *Form) withHarness(language grading.Language, source string) string {
	harness, _ := harnesses.ReadFile("harness/" + string(language) + ".txt") // there is one for each
	var blanks []string
	switch language {
	case grading.Python:
		blanks = []string{"«readers»", joined(f.parameters, ", ", func(p parameter) string {
			if p.kind == record {
				return "shared_rows"
			}
			return "scan"
		})}
	case grading.CPP:
		blanks = f.cppBlanks()
	case grading.Java:
		blanks = f.javaBlanks()
	case grading.Go:
		source, blanks = withImports(source), []string{"«count»", strconv.Itoa(len(f.parameters))}
	case grading.JavaScript:
		blanks = []string{"«big»", strconv.FormatBool(f.needsBig)}
	}
	return source + "\n\n" + strings.NewReplacer(blanks...).Replace(string(harness))
}

// withImports adds the harness's to the line of the package clause.
func withImports(source string) string {
	const imports = `; import (algonoteIO "io"; algonoteOS "os"; algonoteReflect "reflect"; algonoteStrconv "strconv")`
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.PackageClauseOnly)
	if err != nil {
		return "package main" + imports + "; " + source
	}
	end := int(file.Name.End() - file.FileStart)
	return source[:end] + imports + source[end:]
}

func (f *Form) cppBlanks() []string {
	// The reader may not be using namespace std.
	declare := func(v variable, name string) string {
		return fmt.Sprintf("%s %s{}; read_(%[2]s); ", regexp.MustCompile(`vector|string`).ReplaceAllString(v.typeIn(grading.CPP), "std::$0"), name)
	}
	var rows, call string
	var arguments, results []string
	for i, p := range f.parameters {
		name := fmt.Sprint("argument_", i)
		call, arguments = call+declare(p.variable, name), append(arguments, name)
		if p.kind != record {
			continue
		}
		var reads, fields string
		for j, field := range p.fields {
			name := fmt.Sprint("field_", j)
			reads, fields = reads+declare(field, name), fields+name+", "
		}
		rows += fmt.Sprintf("void read_(%s &row_) { take_(); %stake_(); row_ = %[1]s{%[3]s}; }\n", p.record, reads, fields)
	}
	called := fmt.Sprintf("call_(0, %s)", strings.Join(arguments, ", "))
	if !f.isMixed() {
		return []string{"«rows»", rows, "«call»", call + "write_(" + called + ");"}
	}
	for i := range f.results {
		results = append(results, fmt.Sprint("result_", i))
	}
	writes := joined(results, " out_ += ','; ", func(name string) string { return "write_(" + name + ");" })
	return []string{"«rows»", rows, "«call»", fmt.Sprintf("%sauto [%s] = %s; out_ += '['; %s out_ += ']';", call, strings.Join(results, ", "), called, writes)}
}

func (f *Form) javaBlanks() []string {
	methods := map[string]bool{}
	var declared string
	// read returns a call that reads v, and declares its method.
	var read func(v variable) string
	read = func(v variable) string {
		full := v.typeIn(grading.Java)
		name := "read_" + strings.ReplaceAll(full, "[]", "s")
		if methods[name] || v.depth == 0 && v.kind != record {
			return name + "()"
		}
		methods[name] = true
		var body string
		if inner := v; v.depth > 0 {
			inner.depth--
			body = fmt.Sprintf("%s all = new %s; int count = 0; take(); while (more()) { "+
				"if (count == all.length) all = java.util.Arrays.copyOf(all, 2 * count); all[count++] = %s; } "+
				"return count == all.length ? all : java.util.Arrays.copyOf(all, count);",
				full, strings.Replace(full, "[]", fmt.Sprintf("[%d]", max(len(v.fields), 2)), 1), read(inner))
		} else {
			body = fmt.Sprintf("take(); %s row = new %[1]s(%s); take(); return row;", full, joined(v.fields, ", ", read))
		}
		declared += fmt.Sprintf("    %s %s() throws Exception { %s }\n", full, name, body)
		return name + "()"
	}
	arguments := joined(f.parameters, ", ", func(p parameter) string { return "stream." + read(p.variable) })
	return []string{"«methods»", declared, "«arguments»", arguments}
}

// withoutHarness takes the harness's calls out of a trace.
func withoutHarness(stderr string) string {
	const frames = `(?m)^  File "<string>".*\n(?:    .*\n)*|^  File .*\n    __import__\("builtins"\).*\n(?:    .*\n)*` +
		`|^\tat [\w.]*Main\.main\(.*\n` +
		`|^(?:reflect\.Value\.[cC]all|main\.main|main\.\(\*algonoteHarness\)\.run)\(.*\n\t.*\n` +
		`|^    at (?:algonoteHarness|Object\.<anonymous>|.*\(?node:internal).*\n`
	if stderr == "" {
		return ""
	}
	return regexp.MustCompile(frames).ReplaceAllString(stderr, "")
}
