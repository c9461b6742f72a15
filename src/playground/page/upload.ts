import type { Upload } from '../standin/model.ts';

export function uploadOf(file: File): Promise<Upload> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).replace(/^[^,]*,?/, '') });
    reader.readAsDataURL(file);
  });
}
