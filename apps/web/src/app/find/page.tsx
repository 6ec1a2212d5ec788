export { FindPage as default } from '../../find/find-page.tsx';
