#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

class TypeScriptCodeTest : public QObject {
    Q_OBJECT

private slots:
    void followsPlaywrightFixturesAndPaths();
    void readsCommonJsAndHooks();
    void readsCypressCommands();
    void readsCucumberJs();
    void refusesMinifiedCode();
};

void TypeScriptCodeTest::followsPlaywrightFixturesAndPaths()
{
    const char* const page = R"ts(
export default class LoginPage {
  readonly menu = new Menu();
  /**
   * Signs a user in.
   * @param {string} [role="guest"] - who signs in
   */
  async signIn(role: 'admin' | 'guest' = 'guest'): Promise<LoginPage> { return this; }
  private async wait() {}
}
export class Menu { pick = async ({ item }: { item: string }) => {}; }
)ts";
    const char* const fixtures = R"ts(
import { test as base } from '@playwright/test';
import { Login } from '@app/pages';
export const test = base.extend({
  login: async ({ page }, use) => { await use(new Login(page)); },
});
)ts";
    const char* const spec = R"ts(
import { test } from './fixtures.js';
import * as api from 'lib/api';
test.describe.serial('seed', () => {
  test('buys @smoke', async ({ login: entry, page }) => {
    await test.step(`Sign in as ${role}`, async () => { await api.seed(); await entry.signIn('admin'); });
    await test.step('Pick the shop', async () => { await page.click('a'); await entry.menu.pick({ item: 'shop' }); });
  });
});
)ts";
    const LinkedCode code =
        linked({{"tsconfig.json",
                 R"({"extends": "./conf/tsconfig.base.json", /* note */ "compilerOptions": {"baseUrl": "src",},})"},
                {"conf/tsconfig.base.json", R"({"compilerOptions": {"paths": {"@app/*": ["../src/ui/*"]}}})"},
                {"src/ui/pages/login.page.ts", page},
                {"src/ui/pages/index.ts", "export { default as Login } from './login.page';"},
                {"src/lib/api/index.ts", "export * from './data';"},
                {"src/lib/api/data.ts", "function hidden() {}\nexport const seed = async () => {};"},
                {"e2e/fixtures.ts", fixtures},
                {"e2e/shop.spec.ts", spec}});
    QCOMPARE(stepsOf(code), "Sign in as {} -> data.seed, LoginPage.signIn\nPick the shop -> Menu.pick\n");
    QCOMPARE(namesOf(code), "LoginPage.signIn, Menu.pick, data.seed");
    QCOMPARE(documentationOf(code, "LoginPage.signIn"), "Signs a user in. | role: who signs in [admin guest]");
    QCOMPARE(
        stepsOf(linked(
            {{"pages.ts", "export class A { open() {} }\nexport class B { open() {} }"},
             {"fixtures.ts", "import { A, B } from './pages';\n"
                             "export const a = base.extend({ start: ({}, use) => use(new A()) });\n"
                             "export const b = base.extend({ start: ({}, use) => use(new B()) });"},
             {"a.spec.ts", "import { b as test } from './fixtures';\ntest('opens', ({ start }) => start.open());"}})),
        "Opens -> B.open\n");
    QCOMPARE(code.steps.front().testCase, "e2e/shop.spec.ts::buys @smoke");
}

void TypeScriptCodeTest::readsCommonJsAndHooks()
{
    const char* const spec = R"js(
const Shelf = require('../lib/shelf');
const { weigh, tare: zero } = require('../lib/scale');
const clock = require('../lib/clock');
describe('weigh', function () {
  let shelf;
  beforeEach(() => { shelf = new Shelf(); });
  it.each([1, 2])('holds %d jars', (count) => { shelf.fill(count); weigh(); zero(); clock.tick(); });
});
)js";
    const LinkedCode code = linked({{"lib/shelf.js", "module.exports = class Shelf { fill(n) {} };"},
                                    {"lib/scale.js", "function weigh() {}\nmodule.exports = { weigh, tare() {} };"},
                                    {"lib/clock.js", "exports.tick = function () {};"},
                                    {"test/a.test.js", spec}});
    QCOMPARE(
        stepsOf(linked({{"api.js", "function Api() {}\nApi.prototype.create = function () {};\nmodule.exports = Api;"},
                        {"a.test.js", "const Api = require('./api');\nit('creates', () => new Api().create());"}})),
        "Creates -> Api.create\n");
    QCOMPARE(stepsOf(code), "holds {} jars -> Shelf.fill, scale.weigh, scale.tare, clock.tick\n");
}

void TypeScriptCodeTest::readsCypressCommands()
{
    const LinkedCode code = linked(
        {{"cypress/support/commands.js", "Cypress.Commands.add('login', (user) => { cy.visit('/'); });\n"
                                         "Cypress.Commands.add('pickRow', { prevSubject: true }, (table) => {});"},
         {"cypress/index.d.ts",
          "declare namespace Cypress { interface Chainable {\n/** Signs in. */\nlogin(u: string): void } }"},
         {"cypress/e2e/a.cy.js", "it('lists', () => {\n// Given a signed-in user\ncy.login('a');\n"
                                 "// Then a row can be picked\ncy.get('table').pickRow();\n});"}});
    QCOMPARE(stepsOf(code), "a signed-in user -> cy.login\na row can be picked -> cy.pickRow\n");
    QCOMPARE(code.steps.back().role, StepRole::Check);
    QCOMPARE(documentationOf(code, "cy.login"), "Signs in. | user");
}

void TypeScriptCodeTest::readsCucumberJs()
{
    const char* const steps = R"js(
import { Door } from './door';
defineParameterType({ name: 'side', regexp: /left|right/ });
Before(function () { this.door = new Door(); });
When('I push the {side} door', async function (side) { await this.door.push(side); });
Then(/^IT is (open|shut)$/i, function () { this.door.check(); });
)js";
    QCOMPARE(stepsOf(linked({{"door.js", "export class Door { push() {} check() {} }"},
                             {"steps.js", steps},
                             {"a.feature", "Feature: a\nScenario: b\nWhen I push the left door\nThen it is open\n"}})),
             "I push the left door -> Door.push\nit is open -> Door.check\n");
}

void TypeScriptCodeTest::refusesMinifiedCode()
{
    QVERIFY(refusalOf("a.js", "f(1);"_ba.repeated(5000)).message().contains("minified"));
}

TL_TEST(TypeScriptCodeTest)
#include "typescript_code_test.moc"
