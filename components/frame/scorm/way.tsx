import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { VERSIONS, type Version } from "#classroom/scorm/versions.ts";
import type { State } from "#runtime/definition.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { Fold } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { t } from "#words/message.ts";
import { DownloadButton } from "../share/download-button.tsx";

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

  const read = useCallback(
    async () => (await import("#lessons/lesson.ts")).readLesson(await text()),
    [text],
  );
  const { module: lesson } = useLazy(read);

  async function make(isGivenBack?: boolean): Promise<BlobPart> {
    const { lessonPackage } = await import("./pack.ts");
    return lessonPackage(await text(), version, { looks, isGivenBack });
  }

  return (
    <>
      <p>
        {t(
          "A package for Moodle or another learning platform, which puts each pupil’s score in its gradebook. Upload the zip without unpacking it. If in doubt, choose 1.2.",
        )}
      </p>
      {lesson && lesson.revision > 1 && (
        <p>
          {t(
            "This is a correction. Put it in place of the old package, and ask pupils to open their work again: no grade changes until they do. Only Moodle is known to mark finished work again, and there you must first delete any later attempt.",
          )}
        </p>
      )}
      <div class="row">
        <Choice
          label={t("SCORM version")}
          options={VERSIONS.map((own) => [own, own])}
          value={version}
          onChange={setVersion}
        />
        <DownloadButton name={`${name}-scorm-${version}.zip`} type="application/zip" make={make}>
          {t("Download")}
        </DownloadButton>
      </div>
      <p class="note">
        {t(
          "In Moodle only a pupil’s first attempt is graded. On another platform, allow one attempt.",
        )}
      </p>
      {lesson?.mode === "homework" && !lesson.isGivenBack && (
        <Fold title={t("Give back")}>
          <p>
            {t(
              "Pupils see no marking or solutions until you put this second package in place of the first. Work that is handed in after that gets no score.",
            )}
          </p>
          <div class="row">
            <DownloadButton
              secondary
              name={`${name}-given-back-scorm-${version}.zip`}
              type="application/zip"
              make={() => make(true)}
            >
              {t("Download it with the solutions")}
            </DownloadButton>
          </div>
        </Fold>
      )}
    </>
  );
}
