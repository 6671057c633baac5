package function

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
)

// typeIn spells a type in C++, Java or Go.
func (v variable) typeIn(language grading.Language) string {
	switch language {
	case grading.CPP:
		cell := [...]string{"int", "long long", "double", "bool", "string", v.record}[v.kind]
		return strings.Repeat("vector<", v.depth) + cell + strings.Repeat(">", v.depth)
	case grading.Java:
		return [...]string{"int", "long", "double", "boolean", "String", v.record}[v.kind] + strings.Repeat("[]", v.depth)
	}
	return strings.Repeat("[]", v.depth) + [...]string{"int", "int", "float64", "bool", "string", v.record}[v.kind]
}

func (v variable) declaredIn(language grading.Language) string {
	switch language {
	case grading.CPP, grading.Java:
		return v.typeIn(language) + " " + v.name
	case grading.Go:
		return v.name + " " + v.typeIn(language)
	}
	return v.name
}

func (v variable) zeroIn(language grading.Language) string {
	switch {
	case v.depth == 0 && v.kind == boolean && language == grading.Python:
		return "False"
	case v.depth == 0:
		return [...]string{"0", "0", "0.0", "false", `""`}[v.kind]
	case language == grading.CPP:
		return "{}"
	case language == grading.Java:
		return "new " + v.typeIn(language) + " {}"
	case language == grading.Go:
		return v.typeIn(language) + "{}"
	}
	return "[]"
}

// joined writes each item and puts separator between them.
func joined[T any](items []T, separator string, write func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = write(item)
	}
	return strings.Join(texts, separator)
}

// isMixed reports whether there are results of different types, which no array holds.
func (f *Form) isMixed() bool {
	first := f.results[0]
	return slices.ContainsFunc(f.results, func(v variable) bool { return v.kind != first.kind || v.depth != first.depth })
}

func (f *Form) resultIn(language grading.Language) string {
	types := joined(f.results, ", ", func(v variable) string { return v.typeIn(language) })
	switch {
	case len(f.results) == 1:
		return types
	case language == grading.Go:
		return "(" + types + ")"
	case !f.isMixed():
		return variable{kind: f.results[0].kind, depth: f.results[0].depth + 1}.typeIn(language)
	case language == grading.Java:
		return "Object[]"
	case len(f.results) == 2:
		return "pair<" + types + ">"
	}
	return "tuple<" + types + ">"
}

// Signature returns the heading of the function.
func (f *Form) Signature(language grading.Language) string {
	heading := "solution(" + joined(f.parameters, ", ", func(p parameter) string { return p.declaredIn(language) }) + ")"
	switch language {
	case grading.Python:
		return "def " + heading
	case grading.CPP:
		return f.resultIn(language) + " " + heading
	case grading.Java:
		return "public " + f.resultIn(language) + " " + heading
	case grading.Go:
		return "func " + heading + " " + f.resultIn(language)
	}
	return "function " + heading
}

// Starter returns a source that compiles, and returns an empty answer.
func (f *Form) Starter(language grading.Language) string {
	heading, records := f.Signature(language), joined(f.parameters, "", func(p parameter) string { return p.recordIn(language) })
	zero := joined(f.results, ", ", func(v variable) string { return v.zeroIn(language) })
	several := func(form string) string {
		if len(f.results) > 1 {
			return fmt.Sprintf(form, zero)
		}
		return zero
	}
	switch language {
	case grading.Python:
		return fmt.Sprintf("%s:\n    answer = %s\n    return answer\n", heading, several("[%s]"))
	case grading.CPP:
		headers, value := "#include <string>\n#include <vector>\n", several("{%s}")
		if f.isMixed() {
			headers, value = "#include <string>\n#include <tuple>\n#include <vector>\n", "{}"
		}
		return fmt.Sprintf("%susing namespace std;\n\n%s%s {\n    %s answer = %s;\n    return answer;\n}\n", headers, records, heading, f.resultIn(language), value)
	case grading.Java:
		return fmt.Sprintf("import java.util.*;\n\n%sclass Solution {\n    %s {\n        %s answer = %s;\n        return answer;\n    }\n}\n",
			records, heading, f.resultIn(language), several("{%s}"))
	case grading.Go:
		return fmt.Sprintf("package main\n\n%s%s {\n\treturn %s\n}\n", records, heading, zero)
	}
	return fmt.Sprintf("%s {\n    let answer = %s;\n    return answer;\n}\n", heading, several("[%s]"))
}

// recordIn declares the type of a row, if it needs one.
func (v variable) recordIn(language grading.Language) string {
	fields := func(before, after, between string) string {
		return joined(v.fields, between, func(field variable) string { return before + field.declaredIn(language) + after })
	}
	switch {
	case v.kind != record:
	case language == grading.CPP:
		return fmt.Sprintf("struct %s {\n%s};\n\n", v.record, fields("    ", ";\n", ""))
	case language == grading.Java: // on one line, the constructor is no step
		sets := joined(v.fields, " ", func(field variable) string { return fmt.Sprintf("this.%s = %[1]s;", field.name) })
		return fmt.Sprintf("class %s {\n%s    %[1]s(%[3]s) { %s }\n}\n\n", v.record, fields("    ", ";\n", ""), fields("", "", ", "), sets)
	case language == grading.Go:
		return fmt.Sprintf("type %s struct {\n%s}\n\n", v.record, fields("\t", "\n", ""))
	}
	return ""
}
