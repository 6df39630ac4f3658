import { expect, test } from 'vitest'
import { MAX_LIST_LINE_COUNT, parseClassList } from './class-list'

const NAMES = ['Ayşe Nur Işık', 'İlker Çağ', 'Can Er']
const parseValidList = (text) => parseClassList(text).value
const parseNames = (text) => parseValidList(text).people.map(({ name }) => name)

test.each([
  ['plain lines', NAMES.join('\n')],
  ['a single line', NAMES.join(', ')],
  ['uppercase letters and extra whitespace', '\r\n AYŞE  NUR\u00a0IŞIK \r\n\r\nİLKER ÇAĞ\r\ncan er\r\n'],
  ['decomposed letters', NAMES.join('\n').normalize('NFD')],
  ['numbers and bullets', '1. Ayşe Nur Işık\n2)İlker Çağ\n- Can Er'],
  ['a title above numbered rows', 'Satranç Kulübü\n1 Ayşe Nur Işık\n2 İlker Çağ\n3 Can Er'],
  ['a title above plain rows', `5-A Sınıfı\nAdı Soyadı\n${NAMES.join('\n')}`],
  ['columns without a header', '1\t104\tAYŞE NUR\tIŞIK\tKız\n2\t87\tİLKER\tÇAĞ\tErkek\n3\t9\tCAN\tER\tErkek'],
  [
    'a surname column before the first name',
    'Soyadı,Adı,Not\nIşık,Ayşe Nur,iyi\nÇağ,İlker,\n"Er","Can",orta',
  ],
  [
    'a table with a parent name column',
    'Veli Adı;Öğrencinin Adı Soyadı\nAli;Ayşe Nur Işık\nEce;İlker Çağ\nNil;Can Er',
  ],
  [
    'a school register export',
    'T.C.;;;;\nCumhuriyet Ortaokulu;;;;\nS.No;Öğrenci No;Adı;Soyadı;Cinsiyeti\n1;104;AYŞE NUR;IŞIK;Kız\n;;;;\n2;87;İLKER;ÇAĞ;Erkek\nS.No;Öğrenci No;Adı;Soyadı;Cinsiyeti\n3;9;CAN;ER;Erkek\nKız Öğrenci Sayısı: 1;;;;',
  ],
  [
    'a school register copied from a PDF',
    'S.No Öğrenci No Adı Soyadı Cinsiyeti\n1 104 AYŞE NUR IŞIK Kız\n2 87 İLKER ÇAĞ Erkek\n3 9 CAN ER Erkek\nToplam: 3',
  ],
])('parses %s', (_, text) => {
  expect(parseNames(text)).toEqual(NAMES)
})

test('keeps a surname that is also a gender or an initial', () => {
  expect(parseNames('Ali K\nAli E\nCan Erkek')).toEqual(['Ali K', 'Ali E', 'Can Erkek'])
})

test('takes the class from a title or a column, and reports skipped lines', () => {
  expect(parseValidList('6. Sınıf / ç Şubesi\nCan Er')).toMatchObject({
    className: '6-Ç',
    skipped: [{ line: 1 }],
  })
  expect(parseValidList('Sınıf;Şube;Ad Soyad\n5;A;Can Er\n5;B;Can Er').people).toEqual([
    { className: '5-A', name: 'Can Er' },
    { className: '5-B', name: 'Can Er' },
  ])
})

test('appends a number to duplicate names', () => {
  expect(parseNames('Can Er\nCAN ER\nCan Er (3)')).toEqual(['Can Er', 'Can Er (2)', 'Can Er (3)'])
  expect(parseNames('Can Er\nCan Er\nCan Er (2)')).toEqual(['Can Er', 'Can Er (3)', 'Can Er (2)'])
})

test('rejects a list of more than MAX_LIST_LINE_COUNT lines', () => {
  expect(parseNames('Can\n'.repeat(MAX_LIST_LINE_COUNT))).toHaveLength(MAX_LIST_LINE_COUNT)
  expect(parseClassList('Can\n'.repeat(MAX_LIST_LINE_COUNT + 1)).error).toBe('too-long')
})
