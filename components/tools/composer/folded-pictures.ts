const PICTURE = /\]\((data:image\/[\w+]+;base64,[\w+/=]{80,})/g;
const TOKEN = /\]\(picture:(\d+)/g;

/** Every picture seen since the page opened, so that one can be cut and pasted back. */
const pictures: string[] = [];

/** A text with each picture's pages of digits shown as `picture:1`. Its lines stay the same. */
export function foldPictures(text: string): string {
  return text.replace(PICTURE, (_, address: string) => {
    return `](picture:${pictures.indexOf(address) + 1 || pictures.push(address)}`;
  });
}

export function unfoldPictures(text: string): string {
  return text.replace(TOKEN, (token, number: string) => {
    const address = pictures[Number(number) - 1];
    return address ? `](${address}` : token;
  });
}
