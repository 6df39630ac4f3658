export const about = {
  title: 'Hakkında',
  version: (version: string) => `Sürüm ${version}`,
  summary:
    'MIT lisanslı özgür bir yazılımdır. İnternete bağlanmaz; oyunlarınız bu bilgisayardan dışarı çıkmaz.',
  licenses: 'Üçüncü taraf lisansları (İngilizce)',
  subjects: { dictionary: 'Sözlük', libraries: 'Kütüphaneler ve yazı tipleri' },
  chromium:
    'Chromium ve bileşenlerinin lisansları, programla birlikte gelen LICENSES.chromium.html dosyasındadır.',
}
