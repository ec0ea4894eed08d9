// Stops on a Node that Vite does not run on, where its own error would blame the install. The range is `engines` in
// package.json. The syntax is old on purpose: the Nodes that this refuses must be able to read it.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `This is Node ${process.versions.node}, but this project needs Node 22.12 or later, or 20.19 or a later 20.x.`,
  );
  console.error('Install the current LTS release from https://nodejs.org, then run the command again.');
  process.exit(1);
}
