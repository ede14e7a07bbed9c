import { language } from '../../../../../lambdas/compliance/copy/rules/facts/language.js';
import { licensed, MAGNESIUM } from '../../facts/products.js';
import { testRule } from '../../rule-tester.js';

const ENGLISH = 'Take two with your evening meal, and keep the bottle away from heat.';
const FRENCH = 'Prenez-en deux avec votre repas du soir, et gardez le flacon dans un endroit sec.';
const LONG_NAME = 'Rest and Shine for the Whole Day with You';
const ENGLISH_RISK = 'Stop use and ask a doctor if you are pregnant or if the symptoms get worse.';

const sms = (filedUnder: string, message: string) => ({ draft: { [filedUnder]: { sms: { message } } } });

testRule(language, MAGNESIUM, {
  valid: [
    sms('en', ENGLISH),
    sms('fr', FRENCH),
    sms('fr', 'NPN 80012345'),
    sms('fr', `Good night! ${FRENCH}`),
    { ...sms('fr', `Voici ${LONG_NAME}.`), product: licensed(LONG_NAME, {}) },
    { ...sms('fr', `Voici. ${ENGLISH_RISK}`), product: licensed('Calm', { risks: { en: [ENGLISH_RISK] } }) },
    { draft: { fr: { social: { post: FRENCH, imagePrompt: ENGLISH } } } },
    { text: FRENCH, language: 'en' },
  ],
  invalid: [
    { ...sms('fr', ENGLISH), flags: [null], field: 'fr.sms.message', message: 'Write it in French' },
    { ...sms('en', FRENCH), flags: [null], field: 'en.sms.message', message: 'reads as French' },
    { ...sms('fr', `Bonjour! ${ENGLISH}`), flags: [null] },
    { ...sms('fr', `Voici ${LONG_NAME}.`), flags: [null] },
    { ...sms('fr', `Voici. ${ENGLISH_RISK}`), flags: [null] },
    {
      draft: { fr: { 'product-page': { title: 'Notre magnésium', body: ENGLISH } } },
      flags: [null],
      field: 'fr.product-page.body',
    },
  ],
});
