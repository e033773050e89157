/** Words that occur nowhere but in the notes, names, ids and questions of the privacy test. */
export const PLANTED = {
  patient: 'Zq7kxmrn',
  otherPatient: 'Wv9jthpl',
  name: 'Quorbleth',
  fileName: 'snarvix',
  word: 'flumtrazik',
  drug: 'vexomabril',
  question: 'gorbwhistle',
  criterion: 'trazzlequix',
  comment: 'plonkvarth',
  passphrase: 'drexomund',
};
