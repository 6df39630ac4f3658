export const worksheets = {
  title: 'Kâğıtlar',
  kind: 'Oyun',
  level: 'Zorluk',
  levels: { easy: 'Kolay', medium: 'Orta', hard: 'Zor' },
  count: (maxCount: number) => `Kaç farklı kâğıt? (en çok ${maxCount})`,
  includeAnswerKey: 'Cevap anahtarını ekle',
  reshuffle: 'Başka sorular getir',
  generating: 'Kâğıtlar hazırlanıyor',
  layingOut: 'Sayfalar diziliyor',
  sending: 'Sayfalar aktarılıyor. Bu, birkaç saniye sürebilir.',
  stopped: 'Hazırlama durduruldu.',
  retry: 'Yeniden hazırla',
  print: 'Yazdır',
  savePdf: 'PDF kaydet',
  pages: (sheetCount: number, answerKeyPageCount: number) =>
    answerKeyPageCount > 0
      ? `A4: ${sheetCount} kâğıt, sonda ${answerKeyPageCount} sayfa cevap anahtarı`
      : `A4: ${sheetCount} kâğıt`,
  preview: 'Önizleme',
  fileName: (game: string, level: string) => `${game} - ${level} - Çalışma kâğıdı`,
  printed: 'Kâğıtlar yazıcıya gönderildi.',
  notPrinted: (reason: string) =>
    `Yazdırılamadı (${reason}). Yazıcının bağlı ve açık olduğundan emin olun ya da PDF kaydedip başka bir bilgisayarda yazdırın.`,
  generationFailed: (reason: string) => `Kâğıtlar hazırlanamadı. ${reason}`,

  sheet: (number: number) => `Kâğıt ${number}`,
  blanks: ['Adı Soyadı', 'Sınıfı', 'Tarih'],
  code: 'Oyun kodu',
  answerKey: 'Cevap anahtarı',
  useCode: 'Aynı oyunu açmak için oyun kodunu ana sayfaya yaz.',
}
