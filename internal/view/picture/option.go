package picture

import (
	"encoding/json"
	"math"
	"strconv"
)

// An option is any part of an ECharts option. An author's may hold anything
// anywhere, so reading what is not there gives nothing and never fails.
type option struct{ value any }

func parse(settings map[string]any) (o option) {
	// Whoever saves the view reports an option that is not JSON.
	if text, err := json.Marshal(settings); err == nil {
		_ = json.Unmarshal(text, &o.value)
	}
	return o
}

// get follows a path of names. A list stands for its first item, as in ECharts.
func (o option) get(path ...string) option {
	for _, name := range path {
		object, _ := o.item(0).value.(map[string]any)
		o = option{object[name]}
	}
	return o
}

func (o option) item(i int) option {
	items, isList := o.value.([]any)
	switch {
	case isList && i < len(items):
		return option{items[i]}
	case !isList && i == 0:
		return o
	}
	return option{}
}

func (o option) list() []option {
	items, _ := o.value.([]any)
	list := make([]option, len(items))
	for i, item := range items {
		list[i] = option{item}
	}
	return list
}

// datum is the value of a point, which may be given bare.
func (o option) datum() option {
	if object, isObject := o.value.(map[string]any); isObject {
		return option{object["value"]}
	}
	return o
}

func (o option) text() string {
	if number, isNumber := o.value.(float64); isNumber {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	text, _ := o.value.(string)
	return text
}

func (o option) texts() []string {
	var texts []string
	for _, item := range o.list() {
		texts = append(texts, item.datum().text())
	}
	return texts
}

func (o option) number() (float64, bool) {
	if text, isText := o.value.(string); isText {
		number, err := strconv.ParseFloat(text, 64)
		return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
	}
	number, isNumber := o.value.(float64)
	return number, isNumber
}

func (o option) numberOr(otherwise float64) float64 {
	if number, isNumber := o.number(); isNumber {
		return number
	}
	return otherwise
}

func (o option) is(value bool) bool { return o.value == value }

func (o option) dashes() string {
	return map[string]string{"dashed": "6 4", "dotted": "2 3"}[o.text()]
}
