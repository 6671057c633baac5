// The entry of echarts.js: every kind of chart that go-echarts makes without an extension.
// The toolbox, which writes markup, and free graphics, which load images, stay out.
import { BarChart, BoxplotChart, CandlestickChart, EffectScatterChart, FunnelChart, GaugeChart, GraphChart, HeatmapChart, LineChart } from "echarts/charts";
import { ParallelChart, PictorialBarChart, PieChart, RadarChart, SankeyChart, ScatterChart, SunburstChart, ThemeRiverChart, TreeChart, TreemapChart } from "echarts/charts";
import { CalendarComponent, DatasetComponent, DataZoomComponent, GridComponent, LegendComponent, MarkAreaComponent, MarkLineComponent } from "echarts/components";
import { MarkPointComponent, PolarComponent, SingleAxisComponent, TitleComponent, TooltipComponent, VisualMapComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { LabelLayout, LegacyGridContainLabel } from "echarts/features";
import { CanvasRenderer } from "echarts/renderers";

use([BarChart, BoxplotChart, CandlestickChart, EffectScatterChart, FunnelChart, GaugeChart, GraphChart, HeatmapChart, LineChart]);
use([ParallelChart, PictorialBarChart, PieChart, RadarChart, SankeyChart, ScatterChart, SunburstChart, ThemeRiverChart, TreeChart, TreemapChart]);
use([CalendarComponent, DatasetComponent, DataZoomComponent, GridComponent, LegendComponent, MarkAreaComponent, MarkLineComponent]);
use([MarkPointComponent, PolarComponent, SingleAxisComponent, TitleComponent, TooltipComponent, VisualMapComponent]);
use([LabelLayout, LegacyGridContainLabel, CanvasRenderer]);

globalThis.algonoteECharts = init;
