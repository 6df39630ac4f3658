export const minesSolver = {
  description: 'JSON satırlarından konum okur; her karenin mayın olasılığını ve en iyi seçimi yazar',
  size: (rowCount: number, columnCount: number, min: number, max: number) =>
    `Konumun boyutu ${rowCount}×${columnCount}. Satır ve sütun sayısı en az ${min}, en çok ${max} olmalı.`,
  ragged: (row: number, length: number, expected: number) =>
    `rows[${row}] satırında ${length} kare, ilk satırda ise ${expected} kare var. Bütün satırlar aynı uzunlukta olmalı.`,
  symbol: (row: number, column: number, symbol: string) =>
    `[${row}, ${column}] karesinde “${symbol}” var. Kapalı kare için -, açık kare için 0 ile 8 arasında bir rakam yazın.`,
  mineCount: (closedCount: number) =>
    `"mines" en az 0, en çok kapalı kare sayısı (${closedCount}) kadar olmalı.`,
  errors: {
    impossible: 'Bu sayılara ve bu mayın sayısına uyan bir yerleşim yok.',
    'too-hard': 'Bu konum tam olarak hesaplanamayacak kadar zor: birbirine bağlı çok fazla sayı var.',
  },
}
