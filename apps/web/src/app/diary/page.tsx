export { DiaryPage as default } from '../../diary/diary-page.tsx';
