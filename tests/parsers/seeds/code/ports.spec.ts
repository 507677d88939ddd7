import Ports, { open as up } from './ports';
const { shut } = require('./more');
export const test = base.extend({ ports: async ({}, use) => { await use(new Ports()); } });
export default class Lab extends Ports { constructor(private a: A) {} /** Resets. */ reset = ({ b = 1 }: B) => this.a; }
Cypress.Commands.add('port', () => cy.get('a'));
When(/^I open (\d+) ports$/i, function () { this.ports.open(); });
test.describe('ports', () => test('opens', async ({ ports }) => { await test.step(`Open ${1}`, () => up(shut)); }));
