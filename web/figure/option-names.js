// The ECharts options that a saved chart may set: those that go-echarts writes, a gradient's, and our Detail.
// None runs code, holds markup or a style, names an address or brings other options along.
export const OPTION_NAMES = new Set(
  `0 1 align alignMaxLabel alignMinLabel alignWithLabel allData angleAxis animation animationDelay animationDelayUpdate animationDuration
animationDurationUpdate animationEasing animationEasingUpdate animationThreshold areaColor areaStyle aria autoRotate autoRotateSpeed axis
axisLabel axisLine axisName axisPointer axisTick backgroundColor barCategoryGap barGap barMaxWidth barMinWidth barWidth blur board
borderColor borderColor0 borderColorSaturation borderDashOffset borderRadius borderType borderWidth bottom boundaryGap boxDepth boxHeight
boxWidth calculable calendar calendarIndex categories category cellSize center children circular clip clockwise collapsed color color0
colorAlpha colorBy colorMappingBy colorSaturation colorStops connectNulls containLabel coord coordinateSystem curveness data dataset
datasetIndex datazoom dataZoom date dayLabel decal decals depth description detail dim dimension dimensions distance draggable edgeLabel
edgeLength edges edgeSymbol edgeSymbolSize ellipsis emphasis enabled encode end endAngle enterable expandAndCollapse filterMode fixed
focusNodeAdjacency fontFamily fontSize fontStyle fontWeight force formatter gapWidth general global gravity grid gridIndex gt gte height
hideOverlap hoverLayerThreshold icon id inactiveColor indicator initialTreeDepth initLayout inRange inside interval inverse itemGroupId
itemHeight itemId itemName itemStyle itemWidth key label labelFormatter labelLine large largeThreshold layout leafDeapth leafDepth leaves
left legend length length2 levels lineHeight lineStyle links logBase lt lte margin markArea markLine markPoint max maxCount maxInterval
middle min minInterval minTurnAngle monthLabel multiple name nameGap nameLocation nameRotate nameTextStyle nodeAlign nodeClick nodeGap nodes
nodeWidth normal note offset offsetCenter onZero onZeroAxisIndex opacity orient origin outline outOfRange overflow overlap padding parallel
parallelAxis partialData period pieces pointer polar polarIndex position prefix progress progressive progressiveThreshold r radar radarIndex
radius radiusAxis range renderLabelForZeroData repulsion right rippleEffect roam roseType rotate rotateLabel rotationRange roundCap scale
select selected selectedMode separator series seriesName shading shadowBlur shadowColor shadowOffsetX shadowOffsetY shape show showAbove
ShowAbove showBackground showMaxLabel showMinLabel showSymbol silent single singleAxis sizeRange smooth snap sort source splitArea splitLine
splitNumber stack start startAngle step subtext subtextStyle symbol symbolKeepAspect symbolOffset symbolRotate symbolSize text textAlign
textBorderColor textBorderDashOffset textBorderType textBorderWidth textShadowBlur textShadowColor textShadowOffsetX textShadowOffsetY
textStyle textVerticalAlign throttle title tooltip top trigger triggerEvent triggerOn type upperLabel useUTC value valueDim valueFormatter
verticalAlign visualmap visualMap waveAnimation width withName withoutName withoutTitle withTitle x x2 xaxis xAxis xAxisIndex XAxisIndex
xAxisName y y2 yAxis yaxis YAxis YAxisIndex yAxisIndex yAxisName yearLabel z zlevel`.split(/\s/),
);
