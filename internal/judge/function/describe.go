package function

import (
	"regexp"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
)

// A Description is what a reader is told. Its JSON is for `show --function --json` and the page.
type Description struct {
	Signatures map[grading.Language]string `json:"signatures"`
	Starters   map[grading.Language]string `json:"starters"`
	Notes      []string                    `json:"notes"`
	Parameters []string                    `json:"parameters"`
	Samples    []Sample                    `json:"samples"`
}

// A Sample is one call. Its values are JSON.
type Sample struct {
	Arguments []string `json:"arguments"`
	Result    string   `json:"result"`
}

// Describe words the notes with say.
func (f *Form) Describe(say func(error) string) (Description, error) {
	d := Description{Signatures: map[grading.Language]string{}, Starters: map[grading.Language]string{}, Samples: []Sample{}}
	for _, language := range []grading.Language{grading.Python, grading.CPP, grading.Java, grading.Go, grading.JavaScript} {
		d.Signatures[language], d.Starters[language] = f.Signature(language), f.Starter(language)
	}
	for _, p := range f.parameters {
		d.Parameters, d.Notes = append(d.Parameters, p.name), append(d.Notes, say(p.note()))
	}
	for _, note := range f.notes() {
		d.Notes = append(d.Notes, say(note))
	}
	for _, input := range f.problem.Task().Samples {
		calls, err := f.split(input)
		if err != nil {
			return d, err
		}
		for _, call := range calls {
			results, err := grading.Results(f.problem, call)
			if err != nil {
				return d, err
			}
			sample := Sample{Result: spaced(literal(results...))}
			for _, p := range f.parameters {
				var value encoder
				p.Write(call, &value)
				sample.Arguments = append(sample.Arguments, spaced(string(value.text)))
			}
			d.Samples = append(d.Samples, sample)
		}
	}
	return d, nil
}

func (v variable) words() *message.Message {
	english := [...]string{"integer", "integer", "real number", "boolean", "string", "row"}[v.kind]
	korean := [...]string{"정수", "정수", "실수", "불리언", "문자열", "행"}[v.kind]
	switch v.depth {
	case 0:
		return message.New(english, korean)
	case 1:
		return message.New("array of "+english+"s", korean+" 배열")
	}
	return message.New("%d-dimensional array of "+english+"s", "%d차원 "+korean+" 배열", v.depth)
}

func (p parameter) note() *message.Message {
	note := message.New("%s: %v", "%s: %v", p.name, p.words())
	switch {
	case len(p.Cells) > 1:
		note = message.New("%v. Each row is [%s]", "%v. 각 행은 [%s]입니다", note, joined(p.fields, ", ", func(v variable) string { return v.name }))
	case p.Depth == 0 && !strings.EqualFold(p.name, p.Name):
		note = message.New("%v (the input's %s)", "%v(입력의 %s)", note, p.Name)
	}
	if p.kind == record {
		note = message.New("%v (a tuple in Python)", "%v(Python에서는 튜플)", note)
	}
	if p.Uneven {
		note = message.New(`%v. A value that a command lacks is 0 or ""`, `%v. 그 명령에 없는 값은 0이나 ""입니다`, note)
	}
	return note
}

// returns says what the function must return.
func (f *Form) returns() (all *message.Message) {
	for i, v := range f.results {
		one := v.words()
		if v.name != "" {
			one = message.New("%v (%s)", "%v(%s)", one, v.name)
		}
		if i > 0 {
			one = message.New("%v, %v", "%v, %v", all, one)
		}
		all = one
	}
	if len(f.results) > 1 {
		return message.New("%d values in the order [%v]", "[%[2]v] 순서의 값 %[1]d개", len(f.results), all)
	}
	return all
}

func (f *Form) notes() []*message.Message {
	t := f.problem.Task()
	result := message.New("Returns: %v", "반환값: %v", f.returns())
	// A problem of the book marks a value that stands for a word of its output.
	if stands := regexp.MustCompile(`/\* (\S+) for (\S+) \*/`).FindStringSubmatch(t.Signature); stands != nil {
		result = message.New("%v. Where a program prints %s, return %s", "%v. %s 대신 반환할 값은 %s입니다", result, stands[2], stands[1])
	}
	notes := []*message.Message{result, message.New(
		"The values of the input come as arguments, less the lengths of arrays. Return the answer as the samples show; what you print is only debugging output",
		"입력의 값은 인자로 주어지고, 배열의 길이는 따로 주어지지 않습니다. 답은 예제와 같은 꼴로 반환하세요. 출력한 내용은 디버깅용이며 채점하지 않습니다")}
	if t.Layout.Repeats() {
		notes = append(notes, message.New("One run calls solution once for each test, and global variables and fields keep their values between the calls",
			"한 번 실행할 때 테스트 케이스마다 solution을 호출합니다. 전역 변수와 필드의 값은 다음 호출까지 남습니다"))
	}
	if f.needsBig {
		notes = append(notes, message.New("In JavaScript every integer argument is a BigInt", "JavaScript에서는 정수 인자가 모두 BigInt입니다"))
	}
	return notes
}
