/**
 * What a reader is told while a cell is under way.
 * @param {import("./types.js").Status} status
 */
export function describeStatus(status) {
  if (status.phase !== "loading") return status.phase === "building" ? "컴파일하고 있습니다." : "실행하고 있습니다.";
  const [done, total] = [status.done, status.total].map((bytes) => (bytes / 1e6).toFixed(1));
  return `Go 커널을 받고 있습니다: ${done} / ${total} MB. 처음 한 번만 받습니다.`;
}
