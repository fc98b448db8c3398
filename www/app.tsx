import { DcssGame } from "./dcss/game";

export function App() {
  return <DcssGame />;
}
