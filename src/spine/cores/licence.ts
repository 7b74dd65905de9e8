export { default as licence } from 'spine-licence';
