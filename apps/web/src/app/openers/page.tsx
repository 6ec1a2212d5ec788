export { OpenersPage as default } from '../../openers/openers-page.tsx';
