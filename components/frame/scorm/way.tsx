import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { VERSIONS, type Version } from "#lessons/scorm/versions.ts";
import { InputError } from "#readers/text/input-error.ts";
import type { State } from "#runtime/definition.ts";
import { Button } from "#ui/button.tsx";
import { download } from "#ui/download.ts";
import { Loading } from "#ui/loading.tsx";
import { Choice } from "#ui/options.tsx";
import { say, t } from "#words/message.ts";

interface ScormWayProps {
  /** Gives the lesson's text. */
  text(): string | Promise<string>;
  /** The name of the file, without its ending. */
  name: string;
  /** Attributes for the lesson, such as its theme. */
  looks?: State;
}

/** The way to a school's gradebook, in Share and in the composer. */
export function ScormWay({ text, name, looks }: ScormWayProps): VNode {
  const [version, setVersion] = useState<Version>("1.2");
  const [status, setStatus] = useState<"idle" | "packing" | "failed" | InputError>("idle");

  async function save(): Promise<void> {
    setStatus("packing");
    try {
      const { lessonPackage } = await import("./pack.ts");
      const zip = await lessonPackage(await text(), version, looks);
      download(`${name}-scorm-${version}.zip`, "application/zip", [zip]);
      setStatus("idle");
    } catch (error) {
      setStatus(error instanceof InputError ? error : "failed");
    }
  }

  return (
    <>
      <p>
        {t(
          "A package for Moodle or another learning platform, which puts each pupil’s score in its gradebook. Upload the zip without unpacking it. If in doubt, choose 1.2.",
        )}
      </p>
      <div class="row">
        <Choice
          label={t("SCORM version")}
          options={VERSIONS.map((own) => [own, own])}
          value={version}
          onChange={setVersion}
        />
        <Button
          class="primary"
          icon="download"
          disabled={status === "packing"}
          onClick={() => void save()}
        >
          {t("Download")}
        </Button>
      </div>
      {status === "failed" && <Loading retry={() => void save()} />}
      {status instanceof InputError && (
        <p class="fault" role="alert">
          {say(status.words)}
        </p>
      )}
    </>
  );
}
