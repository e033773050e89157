export { temporaryFolder as folderWith } from '../../support/folders.ts';

export const USER = 'Dr Test';
export const PASSPHRASE = 'four quiet green otters';
export const ANTICOAGULANT = 'The patient takes an anticoagulant';

const COPIED = 'She had a myocardial infarction and was treated with a stent to the right coronary artery.';

/** Invented notes, by their path. */
export const NOTES = {
  'A1/2024-01-10_clinic.txt': `HISTORY:\n${COPIED}\nShe walks her dog each morning.\n\nPLAN:\nReturn in spring.\n`,
  'A1/2024-04-02_cardiology.txt': `HISTORY:\n${COPIED}\nShe denies chest pain.\n\nMEDICATIONS:\nShe takes apixaban 5 mg twice daily.\nShe takes zorvatab at night.\n\nPLAN:\nThe portal message read <img src=x onerror=alert(1)> in full.\n`,
  'B2/2024-02-20_clinic.txt':
    'HISTORY:\nHe sprained his ankle playing tennis.\nHe does not take any anticoagulant.\n',
};
