// A page that go-echarts renders asks another host for ECharts. The site has a copy.

/** @import { Output } from "./types.js" */

const REMOTE_SCRIPT = /<script src="https:\/\/go-echarts\.github\.io\/[^"]*"><\/script>/g;
const CHART_HEIGHT = /class="item"[^>]*height:\s*(\d+)px/g;
const MARGIN = 50;

/**
 * In a frame its scripts run in order, and its styles stay its own.
 * @param {Output} output
 * @param {URL} echarts
 * @returns {Output}
 */
export function withLocalCharts(output, echarts) {
  const html = output.type === "display" ? output.data["text/html"] : undefined;
  if (output.type !== "display" || typeof html !== "string" || !html.match(REMOTE_SCRIPT)) return output;
  const script = `<script src="${echarts}"></script><script>var echarts = { init: algonoteECharts }</script>`;
  const frame = document.createElement("iframe");
  frame.srcdoc = html.replace(REMOTE_SCRIPT, (tag) => (/\/echarts[^/]*\.js"/.test(tag) ? script : ""));
  frame.title = "차트";
  const height = [...html.matchAll(CHART_HEIGHT)].reduce((sum, match) => sum + Number(match[1]) + MARGIN, 0) || 500 + MARGIN;
  frame.style.cssText = `width:100%;height:${height}px;border:0;background:white`;
  return { ...output, data: { ...output.data, "text/html": frame.outerHTML } };
}
