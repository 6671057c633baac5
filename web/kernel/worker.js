// The entry of the kernel's threads. The first message gives a thread its job.
import { serveBuilds } from "./building/builder.js";
import { serveCell } from "./running/cell.js";
import { serveTwin } from "./running/twin.js";

self.onmessage = ({ data: { job, launch, port } }) => {
  if (job === "build") serveBuilds();
  else if (job === "cell") serveCell(launch);
  else serveTwin(launch, port);
};
