package plot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// These need ECharts extensions, map data or JavaScript, which no page loads.
var undrawable = []string{"bar3D", "line3D", "scatter3D", "surface", "map", "liquidFill", "wordCloud", "custom"}

// Foreign takes an author's go-echarts chart as it is, less its JavaScript, and
// lists its data.
func Foreign(chart Builder) (*figure.Chart, figure.Table, error) {
	chart.Validate()
	text, err := json.Marshal(chart.JSON())
	if err != nil {
		return nil, nil, fmt.Errorf("그래프의 값을 JSON으로 적을 수 없습니다: %w", err)
	}
	var option map[string]any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&option); err != nil {
		return nil, nil, err
	}
	dropScripts(option)
	if colours, _ := option["color"].([]any); len(colours) == 9 && colours[0] == "#5470c6" {
		delete(option, "color") // go-echarts's default, which the theme replaces
	}

	table := figure.Table{{"계열", "이름", "값"}}
	for _, series := range items(option["series"]) {
		if kind := field(series, "type"); slices.Contains(undrawable, fmt.Sprint(kind)) || option["geo"] != nil {
			return nil, nil, fmt.Errorf("%v 그래프는 확장 모듈이나 지도가 있어야 해서 그릴 수 없습니다", kind)
		}
		for i, point := range items(field(series, "data")) {
			name := field(point, "name")
			if categories := categoriesOf(option); name == nil && i < len(categories) {
				name = categories[i]
			}
			table = append(table, []string{shown(field(series, "name")), shown(name), shown(field(point, "value"))})
		}
	}
	return &figure.Chart{Option: option, Height: 360, Foreign: true}, Abridge(table), nil
}

// dropScripts removes what go-echarts marks as JavaScript.
func dropScripts(value any) {
	for _, item := range items(value) {
		dropScripts(item)
	}
	object, _ := value.(map[string]any)
	for name, inner := range object {
		if text, _ := inner.(string); strings.HasPrefix(text, "__f__") && strings.HasSuffix(text, "__f__") {
			delete(object, name)
		}
		dropScripts(inner)
	}
}

func categoriesOf(option map[string]any) []any {
	for _, axis := range slices.Concat(items(option["xAxis"]), items(option["yAxis"])) {
		if categories := items(field(axis, "data")); categories != nil {
			return categories
		}
	}
	return nil
}

func items(value any) []any {
	list, _ := value.([]any)
	return list
}

func field(value any, name string) any {
	object, _ := value.(map[string]any)
	return object[name]
}

func shown(value any) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(value)
}
