export { GroupPage as default } from '../../group/group-page.tsx';
