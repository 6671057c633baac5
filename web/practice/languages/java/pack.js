// The files of Java: OpenJDK's own javac, and the part of its class library that contests use.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../packing/places.js";
import { joinFiles } from "../worker/archive.js";

/** @import { Tree } from "../worker/archive.js" */

const PACKAGES = join(ROOT, "scripts/environments/java.txt");
const HOME = join(ROOT, ".algonote/envs/java/lib/jvm");
const SUPPORT = ["Launcher.java", "Compiler.java", "Extract.java"].map((name) => join(import.meta.dirname, "support", name));
const QUICK_START = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];

/** Patterns for the start of "module/path". */
const LIBRARY = [
  "java.base/module-info",
  "java.base/java/(?:io|lang|math|nio|text|time|util)/",
  "java.base/java/net/URI[.$S]",
  "java.base/java/security/(?:AccessControl|Privileged|Permission|BasicPermission|Guard|ProtectionDomain)",
  "java.base/jdk/internal/(?:access/|javac/|math/|misc/|ref/|reflect/(?:Reflection|CallerSensitive)[.$]|util/|vm/|ValueBased)",
  "java.base/sun/nio/(?:cs/(?:UTF|US_|ISO_8859_1[.$]|Stream|Standard|Historic|Unicode|Thread|Array|Surrogate)|ch/(?:Interruptible|DirectBuffer))",
  "java.base/sun/(?:security/action/|util/(?:locale/[A-Z]|PreHashed|ResourceBundleEnumeration))",
  "java.desktop/java/(?:awt/(?:Point|geom/Point2D)[.$]|beans/Transient)",
];
const COMPILER = ["java.compiler/javax/", "jdk.compiler/com/sun/(?:source|tools/javac)/"];
const LEFT_OUT = ["_(?:ja|zh_CN)\\.", "java/util/(?:jar|zip)/", "java/lang/invoke/(?:VarHandle[A-Z]|LambdaForm|Invoker|MethodHandle(?:Impl|Natives))"];

function install() {
  execFileSync(join(ROOT, "scripts/environment.sh"), ["java"], { stdio: ["ignore", 2, 2] });
  return /JAVA_VERSION="(.*)"/.exec(readFileSync(join(HOME, "release"), "utf8"))?.[1] ?? "";
}

/** @type {import("../packing/cache.js").Packer} */
export const java = {
  label: "Java",
  needsPackages: false,
  inputs: () => [PACKAGES, ...SUPPORT, join(import.meta.dirname, "../worker/archive.js")].map((file) => readFileSync(file)),
  notices() {
    const version = install();
    const source =
      `The files of Java hold unchanged classes of OpenJDK ${version}, as conda-forge built it. They are free software under the\n` +
      "GNU General Public License, version 2, with the Classpath exception. Their complete source is at\n" +
      `https://github.com/openjdk/jdk17u/tree/jdk-${version}-ga, and the recipe of the build is at\n` +
      "https://github.com/conda-forge/openjdk-feedstock.\n";
    const texts = ["LICENSE", "ASSEMBLY_EXCEPTION", "ADDITIONAL_LICENSE_INFO", "unicode.md"].map((name) => readFileSync(join(HOME, "legal/java.base", name), "utf8"));
    return { OpenJDK: [source, ...texts].join("\n") };
  },
  async pack() {
    const version = install();
    const folder = mkdtempSync(join(tmpdir(), "algonote-java-"));
    try {
      const { library, compiler } = gather(folder);
      return { version, files: { library: await joinFiles(library), compiler: await joinFiles(compiler) } };
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

/** @param {string} folder */
function gather(folder) {
  const opened = ["main", "util"].map((name) => `--add-exports=jdk.compiler/com.sun.tools.javac.${name}=ALL-UNNAMED`);
  execFileSync(join(HOME, "bin/javac"), [...QUICK_START.map((flag) => `-J${flag}`), ...opened, "-d", folder, ...SUPPORT]);
  const wanted = `^(?!.*(?:${LEFT_OUT.join("|")}))(?:${[...LIBRARY, ...COMPILER].join("|")}).*class$`;
  const listing = execFileSync(join(HOME, "bin/java"), [...QUICK_START, "-cp", folder, "Extract", folder, wanted], { encoding: "utf8", maxBuffer: 1 << 26 });
  const names = listing.trim().split("\n").sort();

  /** @type {Record<string, Tree>} */
  const { library, compiler } = { library: {}, compiler: { "classes.txt": Buffer.from(names.join("\n")) } };
  const isOfCompiler = new RegExp(`^(?:${COMPILER.join("|")})`);
  for (const name of names.filter((name) => existsSync(join(folder, name)))) {
    (isOfCompiler.test(name) ? compiler : library)[name.slice(name.indexOf("/") + 1)] = readFileSync(join(folder, name));
  }
  for (const name of readdirSync(join(folder, "algonote")).sort()) library[`algonote/${name}`] = readFileSync(join(folder, "algonote", name));
  return { library, compiler };
}
