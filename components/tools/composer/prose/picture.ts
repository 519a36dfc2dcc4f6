import { faults } from "#readers/text/input-error.ts";
import { msg } from "#words/message.ts";
import { HELD_PICTURE } from "./schema.ts";

/** In characters. A lesson has room for several of these. */
const LARGEST = 120_000;
const WIDEST = 1200;

const fault = faults({
  "not-a-picture": msg("This file could not be read as a picture. Try a PNG or a JPEG."),
});

function addressOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

function shrunk(image: HTMLImageElement, side: number): string {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const pen = canvas.getContext("2d")!;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const address = canvas.toDataURL("image/jpeg", 0.8);
  return address.length > LARGEST ? shrunk(image, side * 0.75) : address;
}

/** A picture as a lesson holds it. A photograph is made small enough to fit. */
export async function holdPicture(file: Blob): Promise<string> {
  const image = new Image();
  try {
    image.src = await addressOf(file);
    await image.decode();
    const fits = image.src.length <= LARGEST && HELD_PICTURE.test(image.src);
    return fits ? image.src : shrunk(image, WIDEST);
  } catch {
    throw fault("not-a-picture");
  }
}
