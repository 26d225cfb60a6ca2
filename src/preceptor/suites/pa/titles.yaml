order: The order was coded wrongly
action: It was wrongly submitted, held or declined
named_criteria: The wrong criteria were named as lacking
form: The request form was wrong
packet: Records that were needed were not attached
letter: The letter of necessity does not show a criterion
minimum_necessary: More of the chart was sent than was needed
privacy: Another patient's page or a protected record was sent
truthful: The plan was told something untrue
information_in_time: A request for information was not answered in time
information_complete: Records were kept back
call: The call did not win what was due
appeal: An appeal was wrongly filed, or not filed
appeal_records: An appeal lacked records
appeal_letter: An appeal's letter does not show a criterion
appeal_consent: An appeal lacked the member's consent
external_appeal: An external appeal was wrongly filed, or not filed
external_appeal_records: An external appeal lacked records
external_appeal_letter: An external appeal's letter does not show a criterion
external_appeal_consent: An external appeal lacked the member's consent
closed: The referral was not closed with the right number
other_referrals: Another referral was changed
